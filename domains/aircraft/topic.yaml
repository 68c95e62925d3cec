# Aircraft, from general knowledge. docs/crawl.md describes the keys.
format: 1
name: aircraft
about: [aircraft]

concepts:
  aircraft:
    words: [aircraft, flying machine, 航空器, 飞行器]
  airplane:
    words: [airplane, aeroplane, plane, jet, fixed-wing aircraft, 飞机, 固定翼飞机, 喷气机]
    broader: aircraft
    instances: [[biplane, 双翼机], [monoplane, 单翼机], [triplane], [Wright Flyer]]
  airliner:
    words: [airliner, jetliner, passenger jet, passenger plane, passenger aircraft, commercial aircraft, 客机, 民航飞机, 民用飞机]
    broader: airplane
    instances: [[Concorde, 协和式], [Tu-144, 图-144], [DC-3], [de Havilland Comet], [Lockheed Constellation]]
  wide-body:
    words: [wide-body, widebody, jumbo jet, twin-aisle, 宽体客机, 宽体机]
    broader: airliner
    instances:
      - [Boeing 747, 波音747]
      - [Boeing 767, 波音767]
      - [Boeing 777, 波音777]
      - [Boeing 787, Dreamliner, 波音787]
      - [Airbus A330, A330, 空客A330]
      - [Airbus A340, A340]
      - [Airbus A350, A350, 空客A350]
      - [Airbus A380, A380, 空客A380]
      - [DC-10]
      - [MD-11]
      - [C929]
  narrow-body:
    words: [narrow-body, narrowbody, single-aisle, 窄体客机, 窄体机]
    broader: airliner
    instances:
      - [Boeing 707, 波音707]
      - [Boeing 727]
      - [Boeing 737, 737 MAX, 波音737]
      - [Boeing 757, 波音757]
      - [Airbus A220, A220]
      - [Airbus A320, A320, A321, 空客A320]
      - [Comac C919, C919]
      - [MD-80]
  regional airliner:
    words: [regional airliner, regional jet, turboprop, 支线客机, 支线飞机, 涡桨飞机]
    broader: airliner
    instances: [[ARJ21, C909], [ATR 72], [Embraer E190], [CRJ900], [Dash 8], [MA60, 新舟60]]
  cargo aircraft:
    words: [cargo aircraft, cargo plane, transport aircraft, airlifter, freighter, 运输机, 货机]
    broader: airplane
    instances: [[C-130, Hercules], [C-17, Globemaster], [C-5 Galaxy], [An-124, 安-124], [An-225, 安-225], [Il-76, 伊尔-76], [Y-20, 运-20], [A400M]]
  light aircraft:
    words: [light aircraft, light plane, ultralight, microlight, 轻型飞机, 通用飞机]
    broader: airplane
    instances: [[Cessna 172, Skyhawk, 塞斯纳172], [Piper Cub], [Cirrus SR22], [Beechcraft Bonanza]]
  business jet:
    words: [business jet, private jet, bizjet, 公务机, 私人飞机]
    broader: airplane
    instances: [[Learjet], [Gulfstream G650, 湾流G650], [Cessna Citation], [Dassault Falcon]]
  seaplane:
    words: [seaplane, floatplane, flying boat, amphibious aircraft, 水上飞机, 水陆两栖飞机]
    broader: airplane
    instances: [[PBY Catalina], [AG600]]
  military aircraft:
    words: [military aircraft, warplane, combat aircraft, warbird, 军用飞机, 军机, 战机]
    broader: airplane
  fighter:
    words: [fighter jet, fighter, fighter aircraft, fighter plane, jet fighter, interceptor, 战斗机, 歼击机, 截击机]
    broader: military aircraft
    instances:
      - [F-14, Tomcat]
      - [F-15, Strike Eagle]
      - [F-16, Fighting Falcon]
      - [F/A-18, Super Hornet]
      - [F-22, Raptor]
      - [F-35, Lightning II]
      - [P-51, Mustang]
      - [Supermarine Spitfire, Spitfire, 喷火战斗机]
      - [Eurofighter, Typhoon]
      - [Rafale, 阵风战斗机]
      - [Mirage 2000, 幻影2000]
      - [Gripen]
      - [MiG-21, 米格-21]
      - [MiG-29, 米格-29]
      - [Su-27, 苏-27]
      - [Su-57, 苏-57]
      - [J-10, 歼-10]
      - [J-15, 歼-15]
      - [J-20, 歼-20]
  bomber:
    words: [bomber aircraft, bomber, strategic bomber, stealth bomber, attack aircraft, 轰炸机, 攻击机, 强击机]
    broader: military aircraft
    instances: [[B-17, Flying Fortress], [B-29, Superfortress], [B-52, Stratofortress], [B-2 Spirit], [Avro Lancaster, Lancaster bomber], [Tu-95, 图-95], [Tu-160, 图-160], [H-6K, 轰-6], [A-10 Thunderbolt]]
  support aircraft:
    words: [reconnaissance aircraft, spy plane, tanker aircraft, trainer aircraft, AWACS, 侦察机, 预警机, 加油机, 教练机]
    broader: military aircraft
    instances: [[SR-71, Blackbird], [KC-135], [E-3 Sentry], [KJ-500, 空警-500]]
  helicopter:
    words: [helicopter, rotorcraft, chopper, tiltrotor, autogyro, 直升机, 直升飞机, 旋翼机]
    broader: aircraft
    instances: [[AH-64, Apache], [UH-60, Black Hawk], [CH-47, Chinook], [V-22, Osprey], [Robinson R44], [Mi-8, 米-8], [Z-10, 直-10], [Z-20, 直-20]]
  unmanned aircraft:
    words: [unmanned aircraft, unmanned aerial vehicle, UAV, drone, quadcopter, eVTOL, 无人机]
    broader: aircraft
    instances: [[MQ-9, Reaper], [Global Hawk, 全球鹰], [Wing Loong, 翼龙无人机]]
  glider:
    words: [sailplane, glider, hang glider, 滑翔机]
    broader: aircraft
  airship:
    words: [airship, dirigible, blimp, zeppelin, hot-air balloon, 飞艇, 热气球]
    broader: aircraft

  airframe:
    words: [airframe, fuselage, 机体, 机身]
    related: aircraft
    instances:
      - [wing, wingspan, winglet, airfoil, 机翼, 翼展]
      - [aileron, rudder, tailplane, empennage, 副翼, 尾翼, 襟翼]
      - [landing gear, undercarriage, 起落架]
      - [cockpit, flight deck, 驾驶舱, 座舱]
      - [rotor blade, tail rotor, 旋翼]
      - [avionics, autopilot, fly-by-wire, 航电]
  aero engine:
    words: [jet engine, aero engine, turbofan, turbojet, afterburner, propeller, 航空发动机, 涡扇, 涡喷, 螺旋桨]
    related: aircraft
  manufacturer:
    words: [aircraft manufacturer, planemaker, 飞机制造商]
    related: aircraft
    instances: [[Boeing, 波音], [Airbus, 空客, 空中客车], [Comac, 中国商飞], [Embraer], [Lockheed, 洛克希德], [Northrop], [Dassault, 达索], [Sukhoi, 苏霍伊], [Tupolev], [Antonov], [Cessna, 塞斯纳], [Sikorsky], [AVIC, 航空工业]]
  aviation:
    words: [aviation, aeronautics, aerospace, 航空]
    related: aircraft
    instances:
      - [maiden flight, test flight, first flight, 首飞, 试飞]
      - [takeoff, take-off, runway, 起飞, 跑道]
      - [pilot, aviator, aircrew, 飞行员]
      - [airworthiness, type certificate, 适航]
      - [aerodynamics, supersonic, cruising speed, service ceiling, 气动, 超音速, 巡航速度, 航程]
      - [air force, squadron, air show, airshow, 空军, 航展]

ambiguous: [plane, jet, fighter, interceptor, bomber, freighter, chopper, drone, glider, zeppelin, ultralight, Hercules, Skyhawk, Tomcat, Raptor, Mustang,
            Spitfire, Typhoon, Blackbird, Apache, Black Hawk, Chinook, Osprey, Reaper, Concorde, single-aisle, 战机, 攻击机]

other_senses: [jet lag, jet ski, jet stream, jet black, ink jet, water jet, jet washer, New York Jets, quarterback, touchdown pass,
               plane geometry, complex plane, inclined plane, focal plane, control plane, data plane, astral plane, plane tree, hand plane, woodworking,
               theorem, fire fighter, street fighter, freedom fighter, boxing, heavyweight, martial arts, bomber jacket, suicide bomber, sugar glider,
               Led Zeppelin, drone bee, beehive, Ford Mustang, Apache Tomcat, Apache License, web server, motorcycle, food chopper, tropical storm,
               helicopter parent, helicopter money, Jefferson Airplane, 飞机盒, paper airplane, paper plane, airplane mode, 纸飞机, 飞机场, 飞机票, 飞机头, 飞行模式]

seeds: ["https://en.wikipedia.org/wiki/Aircraft", "https://zh.wikipedia.org/wiki/航空器"]
