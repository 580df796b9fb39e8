from bootstrap import run

run("custom")
