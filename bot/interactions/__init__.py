"""From Discord's event to an answer: admission, acknowledging, replying and errors."""
