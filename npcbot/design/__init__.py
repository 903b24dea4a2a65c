"""A designer's commands: check, eval, try, coach, new, capture and doctor."""
