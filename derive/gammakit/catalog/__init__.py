"""What `gammafast` holds, and the build that writes it."""
