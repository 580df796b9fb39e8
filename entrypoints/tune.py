from bootstrap import run

run("tune")
