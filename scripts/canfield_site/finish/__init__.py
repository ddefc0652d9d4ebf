"""What is done to built HTML: the policy, the origin check and offline use."""
