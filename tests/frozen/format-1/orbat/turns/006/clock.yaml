# Set by `fieldpost open`.
deadline: '2026-12-25T09:21:02Z'
