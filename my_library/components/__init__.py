"""What both tasks' registered components share."""
