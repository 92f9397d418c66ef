<?xml version="1.0" encoding="utf-8"?>
{% import "templates/parts.html" as parts %}
{% set id = "urn:fieldpost:" ~ publication.name | urlencode ~ ":" ~ publication.seed_hash %}
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>{{ id }}</id>
  <title type="text">{{ publication.title }}</title>
  <updated>{{ updated() }}</updated>
  <author><name>The umpire</name></author>
  <link rel="self" href="{{ reader.up }}feed.xml"/>
  <link rel="alternate" href="{{ reader.up }}index.html"/>
{% for turn in turns | reverse if not turn.is_waiting %}
  <entry>
    <id>{{ id }}:{{ turn.turn }}.{{ turn.reruns | length }}</id>
    <title type="text">{{ turn.title }}</title>
    <updated>{{ updated(resolved.get(turn.turn)) }}</updated>
    <link rel="alternate" href="{{ reader.turn_link(turn.turn) }}"/>
    <summary type="text">
{% for rerun in turn.reruns if not rerun.was_ending %}
This turn was re-run: {{ rerun.why }}
{% endfor %}
{% for said in turn.headlines %}
{{ said.text }}
{% endfor %}
{% for title, told in turn.battles %}
{{ title }}. {{ told | join(" ", "text") }}
{% endfor %}
{% for ruling in turn.rulings %}
Ruling: {{ ruling.text }}{% if ruling.why %} Reason: {{ ruling.why }}{% endif +%}
{% endfor %}
Fingerprint: {{ turn.fingerprint }}
    </summary>
  </entry>
{% endfor %}
{% for turn, reruns in publication.withdrawn | groupby("turn") | reverse %}
{% for rerun in reruns %}
  <entry>
    <id>{{ id }}:{{ turn }}.{{ loop.index0 }}:withdrawn</id>
    <title type="text">{{ parts.withdrawal(rerun) }}</title>
    <updated>{{ updated(rerun.when) }}</updated>
    <link rel="alternate" href="{{ reader.up }}index.html#withdrawn"/>
    <summary type="text">
Reason: {{ rerun.why }}
{% if rerun.fingerprint %}
Its fingerprint: {{ rerun.fingerprint }}
{% endif %}
    </summary>
  </entry>
{% endfor %}
{% endfor %}
</feed>
