from bootstrap import run

run("suite")
