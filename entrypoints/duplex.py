from bootstrap import run

run("duplex")
