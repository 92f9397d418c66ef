<?xml version="1.0" encoding="utf-8"?>
{% set id = "urn:fieldpost:" ~ edition.name | urlencode ~ ":" ~ edition.seed_hash %}
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>{{ id }}</id>
  <title type="text">{{ edition.title }}</title>
  <updated>{{ updated() }}</updated>
  <author><name>The umpire</name></author>
  <link rel="self" href="{{ reader.up }}feed.xml"/>
  <link rel="alternate" href="{{ reader.up }}index.html"/>
{% for issue in edition.issues | reverse if not issue.awaited %}
{% set view = reader.view(issue) %}
  <entry>
    <id>{{ id }}:{{ issue.turn }}.{{ issue.reruns | length }}</id>
    <title type="text">{{ view.title }}</title>
    <updated>{{ updated(issue.turn) }}</updated>
    <link rel="alternate" href="{{ reader.turn_link(issue.turn) }}"/>
    <summary type="text">
{% for rerun in issue.reruns %}
This turn was re-run: {{ rerun.why }}
{% endfor %}
{% for said in view.headlines %}
{{ said.text }}
{% endfor %}
{% for battle in view.battles %}
{{ battle.title }}. {{ battle.summary | join(" ", "text") }}
{% endfor %}
{% for ruling in view.rulings %}
Ruling: {{ ruling.text }}{% if ruling.why %} Reason: {{ ruling.why }}{% endif +%}
{% endfor %}
Fingerprint: {{ issue.fingerprint }}
    </summary>
  </entry>
{% endfor %}
</feed>
