"""The pages. They draw views of the service, and their forms work with no script."""
