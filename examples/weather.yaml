# Seven signs in a ring. Each beats the three that follow it, so all are equally good.
name: weather
signs: [sun, snow, fire, tree, wind, cloud, mountain]
wins:
  - [sun, melts, snow]
  - [sun, outshines, fire]
  - [sun, withers, tree]
  - [snow, smothers, fire]
  - [snow, bends, tree]
  - [snow, muffles, wind]
  - [fire, burns, tree]
  - [fire, devours, wind]
  - [fire, blackens, cloud]
  - [tree, breaks, wind]
  - [tree, drinks, cloud]
  - [tree, climbs, mountain]
  - [wind, scatters, cloud]
  - [wind, erodes, mountain]
  - [wind, cools, sun]
  - [cloud, drenches, mountain]
  - [cloud, hides, sun]
  - [cloud, thaws, snow]
  - [mountain, hides, sun]
  - [mountain, sheds, snow]
  - [mountain, stops, fire]
emoji: { sun: 🌞, snow: ⛄, fire: 🔥, tree: 🌳, wind: 💨, cloud: ☁️, mountain: 🗻 }
words:
  fr:
    sun: le soleil
    snow: la neige
    fire: le feu
    tree: l'arbre
    wind: le vent
    cloud: le nuage
    mountain: la montagne
    melts: fait fondre
    outshines: éclipse
    withers: dessèche
    smothers: étouffe
    bends: fait plier
    muffles: assourdit
    burns: brûle
    devours: dévore
    blackens: noircit
    breaks: brise
    drinks: boit
    climbs: gravit
    scatters: disperse
    erodes: érode
    cools: rafraîchit
    drenches: détrempe
    hides: cache
    thaws: ramollit
    sheds: secoue
    stops: arrête
