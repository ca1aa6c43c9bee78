"""Reading AD&D, and converting it to FUDGE by FADAD's chapter 6."""
