from bootstrap import run

run("microbench")
