from bootstrap import run

run("train_fit")
