# Written by Fieldpost: this turn's deadline, under the rule in campaign.yaml.
since: '2026-12-02T09:00:00Z'
rule: {time: '21:00:00', zone: Europe/London}
deadline: '2026-12-02T21:00:00Z'
