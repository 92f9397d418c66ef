# yaml-language-server: $schema=../../schemas/gettysburg/forces.json
# `combat` is a unit's strength, and what the enemy scores for destroying it. A point is about
# a thousand men, or a dozen guns.
# A unit starts `at` a square, or `arrives` in a turn by a road. `or_by` lists the other roads that
# its commander may choose. Turn 1 is 07:00 on 1 July, turn 15 on 2 July and turn 29 on 3 July.
# A unit may also have a `leader`: the player who commands it.

confederate:
  - {id: Heth, type: infantry, combat: 7, corps: III Corps, arrives: {turn: 1, road: Chambersburg Pike}}
  - {id: Pegram, name: Pegram's Artillery, type: artillery, combat: 3, corps: III Corps, arrives: {turn: 2, road: Chambersburg Pike}}
  - {id: Pender, type: infantry, combat: 7, corps: III Corps, arrives: {turn: 4, road: Chambersburg Pike, or_by: [Mummasburg Road]}}
  - {id: Lee, type: headquarters, capture_points: 50, arrives: {turn: 4, road: Chambersburg Pike, or_by: [Mummasburg Road]}}
  - {id: Rodes, type: infantry, combat: 8, corps: II Corps, arrives: {turn: 6, road: Carlisle Road, or_by: [Mummasburg Road, Harrisburg Road]}}
  - {id: Early, type: infantry, combat: 5, corps: II Corps, arrives: {turn: 9, road: Harrisburg Road, or_by: [Carlisle Road, York Pike]}}
  - {id: Anderson, type: infantry, combat: 7, corps: III Corps, arrives: {turn: 11, road: Chambersburg Pike, or_by: [Fairfield Road]}}
  - {id: Johnson, type: infantry, combat: 6, corps: II Corps, arrives: {turn: 13, road: Chambersburg Pike, or_by: [Carlisle Road]}}
  - {id: Brown, name: Brown's Artillery, type: artillery, combat: 3, corps: II Corps, arrives: {turn: 13, road: Chambersburg Pike, or_by: [Carlisle Road]}}
  # 2 July
  - {id: Hood, type: infantry, combat: 7, corps: I Corps, arrives: {turn: 15, road: Chambersburg Pike, or_by: [Fairfield Road]}}
  - {id: McLaws, type: infantry, combat: 7, corps: I Corps, arrives: {turn: 16, road: Chambersburg Pike, or_by: [Fairfield Road]}}
  - {id: Alexander, name: Alexander's Artillery, type: artillery, combat: 3, corps: I Corps, arrives: {turn: 17, road: Chambersburg Pike, or_by: [Fairfield Road]}}
  - {id: Stuart, name: Stuart's Cavalry, type: cavalry, combat: 6, corps: Cavalry, arrives: {turn: 27, road: Carlisle Road, or_by: [Harrisburg Road, York Pike]}}
  - {id: Beckham, name: Beckham's Horse Artillery, type: horse-artillery, combat: 2, corps: Cavalry, arrives: {turn: 27, road: Carlisle Road, or_by: [Harrisburg Road, York Pike]}}
  # 3 July
  - {id: Pickett, type: infantry, combat: 6, corps: I Corps, arrives: {turn: 29, road: Chambersburg Pike, or_by: [Fairfield Road]}}

union:
  - {id: Buford, name: Buford's Cavalry, type: cavalry, combat: 3, corps: Cavalry Corps, at: E3}
  - {id: Calef, name: Calef's Horse Artillery, type: horse-artillery, combat: 1, corps: Cavalry Corps, at: E3}
  - {id: Wadsworth, type: infantry, combat: 4, corps: I Corps, arrives: {turn: 3, road: Emmitsburg Road, or_by: [Taneytown Road]}}
  - {id: Robinson, type: infantry, combat: 3, corps: I Corps, arrives: {turn: 4, road: Emmitsburg Road, or_by: [Taneytown Road]}}
  - {id: Doubleday, type: infantry, combat: 5, corps: I Corps, arrives: {turn: 4, road: Emmitsburg Road, or_by: [Fairfield Road, Taneytown Road]}}
  - {id: Wainwright, name: Wainwright's Artillery, type: artillery, combat: 2, corps: I Corps, arrives: {turn: 5, road: Emmitsburg Road, or_by: [Taneytown Road]}}
  - {id: Schurz, type: infantry, combat: 3, corps: XI Corps, arrives: {turn: 6, road: Taneytown Road, or_by: [Emmitsburg Road]}}
  - {id: Barlow, type: infantry, combat: 3, corps: XI Corps, arrives: {turn: 6, road: Emmitsburg Road, or_by: [Taneytown Road]}}
  - {id: Steinwehr, type: infantry, combat: 3, corps: XI Corps, arrives: {turn: 7, road: Taneytown Road, or_by: [Emmitsburg Road]}}
  - {id: Osborn, name: Osborn's Artillery, type: artillery, combat: 2, corps: XI Corps, arrives: {turn: 7, road: Taneytown Road, or_by: [Emmitsburg Road]}}
  - {id: Williams, type: infantry, combat: 5, corps: XII Corps, arrives: {turn: 10, road: Baltimore Turnpike, or_by: [Hanover Road]}}
  - {id: Geary, type: infantry, combat: 4, corps: XII Corps, arrives: {turn: 10, road: Baltimore Turnpike, or_by: [Taneytown Road]}}
  - {id: Birney, type: infantry, combat: 5, corps: III Corps, arrives: {turn: 11, road: Emmitsburg Road, or_by: [Taneytown Road]}}
  # 2 July. Those who came in the night enter at 07:00
  - {id: Meade, type: headquarters, capture_points: 10, arrives: {turn: 15, road: Taneytown Road, or_by: [Baltimore Turnpike]}}
  - {id: Humphreys, type: infantry, combat: 5, corps: III Corps, arrives: {turn: 15, road: Emmitsburg Road, or_by: [Taneytown Road]}}
  - {id: Caldwell, type: infantry, combat: 3, corps: II Corps, arrives: {turn: 15, road: Taneytown Road, or_by: [Baltimore Turnpike]}}
  - {id: Gibbon, type: infantry, combat: 4, corps: II Corps, arrives: {turn: 15, road: Taneytown Road, or_by: [Baltimore Turnpike]}}
  - {id: Hays, type: infantry, combat: 4, corps: II Corps, arrives: {turn: 15, road: Taneytown Road, or_by: [Baltimore Turnpike]}}
  - {id: Barnes, type: infantry, combat: 3, corps: V Corps, arrives: {turn: 15, road: Hanover Road, or_by: [Baltimore Turnpike]}}
  - {id: Ayres, type: infantry, combat: 4, corps: V Corps, arrives: {turn: 15, road: Hanover Road, or_by: [Baltimore Turnpike]}}
  - {id: Hazard, name: Hazard's Artillery, type: artillery, combat: 2, corps: II Corps, arrives: {turn: 16, road: Taneytown Road, or_by: [Baltimore Turnpike]}}
  - {id: Tyler, name: Tyler's Artillery, type: artillery, combat: 5, corps: Artillery Reserve, arrives: {turn: 16, road: Taneytown Road, or_by: [Baltimore Turnpike]}}
  - {id: McGilvery, name: McGilvery's Artillery, type: artillery, combat: 4, corps: Artillery Reserve, arrives: {turn: 19, road: Taneytown Road, or_by: [Baltimore Turnpike]}}
  - {id: Crawford, type: infantry, combat: 3, corps: V Corps, arrives: {turn: 20, road: Hanover Road, or_by: [Baltimore Turnpike]}}
  - {id: Gregg, name: Gregg's Cavalry, type: cavalry, combat: 3, corps: Cavalry Corps, arrives: {turn: 20, road: Hanover Road, or_by: [Baltimore Turnpike]}}
  - {id: Wright, type: infantry, combat: 4, corps: VI Corps, arrives: {turn: 23, road: Baltimore Turnpike, or_by: [Taneytown Road]}}
  - {id: Howe, type: infantry, combat: 4, corps: VI Corps, arrives: {turn: 23, road: Baltimore Turnpike, or_by: [Taneytown Road]}}
  - {id: Newton, type: infantry, combat: 5, corps: VI Corps, arrives: {turn: 23, road: Baltimore Turnpike, or_by: [Taneytown Road]}}
  - {id: Tompkins, name: Tompkins's Artillery, type: artillery, combat: 4, corps: VI Corps, arrives: {turn: 24, road: Baltimore Turnpike, or_by: [Taneytown Road]}}
  # 3 July
  - {id: Kilpatrick, name: Kilpatrick's Cavalry, type: cavalry, combat: 4, corps: Cavalry Corps, arrives: {turn: 31, road: Baltimore Turnpike, or_by: [York Pike]}}
  - {id: Robertson, name: Robertson's Horse Artillery, type: horse-artillery, combat: 2, corps: Cavalry Corps, arrives: {turn: 31, road: Baltimore Turnpike, or_by: [York Pike]}}
