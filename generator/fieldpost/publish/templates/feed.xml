<?xml version="1.0" encoding="utf-8"?>
{% set id = "urn:fieldpost:" ~ publication.name | urlencode ~ ":" ~ publication.seed_hash %}
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>{{ id }}</id>
  <title type="text">{{ publication.title }}</title>
  <updated>{{ updated() }}</updated>
  <author><name>The umpire</name></author>
  <link rel="self" href="{{ reader.up }}feed.xml"/>
  <link rel="alternate" href="{{ reader.up }}index.html"/>
{% for published in publication.turns | reverse if not published.awaited %}
{% set view = reader.view(published) %}
  <entry>
    <id>{{ id }}:{{ published.turn }}.{{ published.reruns | length }}</id>
    <title type="text">{{ view.title }}</title>
    <updated>{{ updated(published.turn) }}</updated>
    <link rel="alternate" href="{{ reader.turn_link(published.turn) }}"/>
    <summary type="text">
{% for rerun in published.reruns %}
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
Fingerprint: {{ published.fingerprint }}
    </summary>
  </entry>
{% endfor %}
</feed>
