# The entry points build this when neither the active environment nor .venv has the dependencies.
# benchtrack itself is not installed here: each entry point runs its own checkout.
name: benchtrack
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - accelerate>=1.10
      - aiohttp>=3.10
      - av>=18
      - bitsandbytes>=0.49
      - click>=8.2
      - filelock>=3.16
      - jinja2>=3.1
      - matplotlib>=3.9
      - mlflow>=3.18
      - numpy>=1.26
      - nvidia-ml-py>=12.535
      - peft>=0.19
      - pillow>=11
      - platformdirs>=4
      - psutil>=6
      - pyarrow>=14.0.1
      - pydantic>=2.10
      - pyyaml>=6
      - rich>=14
      - ruptures>=1.1.9
      - scipy>=1.13
      - threadpoolctl>=3.5
      - torch==2.13.0
      - torchao>=0.18
      - tqdm>=4.60
      - transformers>=5.18
