"""Why an object that is being deleted has not gone."""
