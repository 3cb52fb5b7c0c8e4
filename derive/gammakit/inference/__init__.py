"""The two source problems as statistics: estimating a rate, predicting a population."""
