problem_format_version: 2025-09
name: Sum
limits:
  time_limit: 2
