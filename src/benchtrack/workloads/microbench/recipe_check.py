from benchtrack.workloads.microbench.session import RecipeCheck as RecipeCheck
