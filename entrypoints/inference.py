from bootstrap import run

run("inference")
