"""Commands and clicks. Every `Feature` defined in this folder is loaded."""
