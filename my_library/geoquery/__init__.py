"""The Prolog language under the names of the first release."""
