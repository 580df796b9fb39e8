"""This package reads and writes runs in MLflow. No other package imports mlflow."""
