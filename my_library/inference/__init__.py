"""All of a prediction but the tensors. AllenNLP's components and the runtime share it."""
