from bootstrap import run

run("forward")
