from bootstrap import run

run("serve")
