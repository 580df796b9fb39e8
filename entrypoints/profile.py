from bootstrap import run

run("profile")
