format: 1
name: airfares
example: origin=Boston destination=SFO depart_date={date}

discovery:
  feature_words:
    en: [flights, airline tickets, cheap airfares]
    zh: [机票, 航班查询, 特价机票]
    zh-Hant: [機票]
  candidates: [airports, airlines]
  url_hints: [air, fly, flight, fare, jet, wing, sky, travel, trip, ticket, jipiao, hangban]
  one_box: false
  requires: [origin, destination]
  seeds:
    en: [https://www.aa.com/, https://www.alaskaair.com/, https://www.delta.com/, https://www.united.com/,
         https://www.southwest.com/, https://www.jetblue.com/, https://www.aircanada.com/, https://www.britishairways.com/,
         https://www.lufthansa.com/, https://www.qantas.com/, https://www.kayak.com/flights, https://www.expedia.com/Flights]
    zh: [https://www.airchina.com.cn/, https://www.ceair.com/, https://www.csair.com/, https://www.ch.com/,
         https://flights.ctrip.com/, https://flight.qunar.com/]

keywords:
  en: [flight, airfare, airline, airport, fly, airways, air, nonstop, cabin, multi-city]
  zh: [机票, 航班, 航空, 机场, 舱位, 经济舱, 直飞, 起飞]
unlike:
  en: [hotel, room, nights, check out, guests, car, rental, pick up, drop off, vehicle, train, rail, railway, station, bus, buses, ferry,
       cruise, flight status, check status, flight tracker, confirmation, booking reference, record locator, last name, parcel, job, salary,
       claim, refund request, request a refund, complaint, missing miles, delayed baggage, stay, railcard, coach tickets, coach travel, coaches from, taxi, sailing,
       freight, cargo, air freight, air cargo, shipment, commodity, weight, flight number, flight no, live arrivals, track a flight]
  zh: [酒店, 入住, 退房, 房间, 租车, 取车, 还车, 火车, 高铁, 车站, 车次, 汽车票, 船票, 航班动态, 航班状态, 退票, 投诉, 值机,
       出发站, 到达站, 航班号, 货运, 空运, 航空货运, 重量, 大巴, 轮渡, 住宿, 民宿]

fields:
  origin:
    type: list
    list: airports
    labels:
      en: [from, origin, orig, leaving from, departing from, depart from, flying from, fly from, where from, departure city,
           departure airport, depart city, departure, depart, dep, leaving, source, src]
      zh: [出发城市, 出发地, 出发机场, 起飞城市, 起飞机场, 始发地, 出发, 从]
    patterns:
      - names_in: airports
        examples: {"Boston Logan": BOS, "08:05 SFO": SFO, "首都机场T2": PEK}
      - regex: '\b([A-Z]{3}) ?(?:→|–|—|-|>|to) ?[A-Z]{3}\b'
        examples: {"XNA → DEN": XNA}
      - &name_with_code
        regex: '(?:\b[A-Z][a-z]+|\p{Han}) ?\([A-Z]{3}\)'
        unless: '\((?:USD|EUR|GBP|CNY|RMB|JPY|HKD|TWD|CAD|AUD|NZD|SGD|CHF|INR|VAT|UTC|GMT|CET|[ECMP][SD]T)\)'
        examples: {"Portland (PWM)": PWM}
  destination:
    type: list
    list: airports
    take: last
    labels:
      en: [to, destination, departure to, dest, going to, flying to, fly to, where to, arriving at, arriving in, arrival city, arrival airport,
           arrival, arrive, arr, dst]
      zh: [到达城市, 目的地, 到达地, 到达机场, 抵达城市, 降落城市, 降落机场, 到达, 抵达, 到]
    patterns:
      - names_in: airports
        examples: {"San Francisco": SFO}
      - regex: '\b[A-Z]{3} ?(?:→|–|—|-|>|to) ?([A-Z]{3})\b'
        examples: {"DEN to XNA": XNA}
      - *name_with_code
  depart_date:
    like: date
    labels:
      en: [departure date, depart date, departing on, leaving on, leave on, outbound, travel date, flight date, date of travel, depart,
           departure, dep, leave, out, when, date, "on"]
      zh: [出发日期, 去程日期, 起飞日期, 乘机日期, 航班日期, 出发时间, 去程, 日期, 出发]
  return_date:
    type: date
    not_before: depart_date
    labels:
      en: [return date, returning on, return, ret, inbound, coming back, back]
      zh: [返程日期, 回程日期, 返回日期, 返程时间, 返程, 回程, 返回]
  trip_type:
    type: list
    list: trip_types
    labels:
      en: [trip type, type of trip, flight type, type of flight, search type, trip, journey type, journey]
      zh: [航程类型, 行程类型, 航程]
    implied:
      - {if_given: return_date, value: round_trip}
      - {value: one_way}
  adults:
    like: adults
    default: 1
    labels:
      en: [passengers, travelers, travellers, pax, tickets, seats]
      zh: [乘客, 乘机人数, 旅客]
  children: {like: children, default: 0}
  infants: {like: infants, default: 0}
  seniors: {like: seniors}
  cabin:
    type: list
    list: cabins
    default: economy
    labels:
      en: [cabin, class, cabin class, travel class, service class, class of service]
      zh: [舱位, 舱位等级, 舱等]
    patterns:
      - regex: '(?i)\b(?:premium economy|economy|coach|main cabin|business class|first class)\b|\bBusiness\b|^First$'
        examples: {"Basic Economy": economy, "Premium economy": premium_economy, "First": first}
      - regex: '(?:超级|高端|豪华)?经济舱|公务舱|商务舱|头等舱'
        examples: {"经济舱 6.5折": economy, "公务舱": business}
  fare_type:
    type: text
    labels:
      en: [fare type, fare class, refundable]
      zh: [票种]
  airline:
    type: list
    list: airlines
    labels:
      en: [airline, carrier, preferred airline, operated by]
      zh: [航空公司, 航司]
    patterns:
      - names_in: airlines
        examples: {"Delta Air Lines DL 410": DL, "东方航空": MU}
      - regex: '\b(?:[A-Z][A-Za-z]+ ){1,2}(?:Air Lines|Airlines|Airways|Air)\b|\p{Han}{2,6}航空'
        examples: {"Zephyr Airways": Zephyr Airways}
  depart_time:
    like: time
    labels:
      en: [departure time, depart time, departs, departure, dep, leaves, take-off]
      zh: [起飞时间, 出发时间, 起飞, 出发]
  return_time:
    type: time
    labels:
      en: [return time]
      zh: [返程时刻]
  arrive_time:
    like: time
    take: last
    labels:
      en: [arrival time, arrive time, arrives, arrival, arr, lands]
      zh: [到达时间, 降落时间, 到达, 降落, 抵达]
  duration:
    type: text
    labels:
      en: [duration, travel time, flight time, elapsed]
      zh: [飞行时间, 时长, 历时]
    patterns:
      - regex: '\b\d\d? ?h(?:rs?)? ?\d\d? ?m(?:in)?\b|\d\d?小时\d\d?分钟?'
        examples: {"5h 40m": 5h 40m, "约2小时15分": 2小时15分}
  aircraft:
    type: text
    labels:
      en: [aircraft, equipment, plane]
      zh: [机型]
    patterns:
      - regex: '(?:\bBoeing ?|波音 ?|\bB-?)7[0-9]{2}(?:-\d{1,3}(?:ER|LR)?| MAX(?: \d+)?)?\b|\b7[0-9]7-\d{1,3}\b'
        examples: {"Boeing 737-800": Boeing 737-800, "波音787(大)": 波音787, "B738": B738}
      - regex: '(?:(?:\bAirbus ?|空客 ?)A?|\bA)(?:220|3[0-8][0-9])(?:-\d{3,4}|neo)?\b'
        examples: {"Airbus A321neo": Airbus A321neo, "空客330": 空客330}
      - regex: '\b(?:Embraer (?:E-?|ERJ-?)?1\d\d|E1[79][05]|(?:Bombardier )?CRJ[- ]?\d{3}|ATR[- ]?[47]2|C919|ARJ21)\b'
        examples: {"Embraer E175": Embraer E175}
  stops:
    type: number
    labels:
      en: [stops, connections]
      zh: [经停, 中转]
    patterns:
      - regex: '(?i)\b(?:non-? ?stop|direct)\b|直飞|直达'
        value: 0
        examples: {"Non-stop": 0, "直飞": 0}
      - regex: '(?i)\b\d (?:stops?|changes?|connections?)\b|(?:经停|中转|转机?) ?\d ?次|\bstops?: ?\d\b'
        examples: {"1 stop via DEN": 1, "经停1次": 1}
  price:
    like: price
    labels:
      en: [fare, total]
      zh: [票价, 最低价, 总价]
  price_currency: {like: price_currency}
  promotion_code: {like: promotion_code}
  # Last, because where two matches are equally long the earlier field has it: A320 is an aircraft.
  flight_number:
    type: code
    prefix: airline
    take: all
    labels:
      en: [flight number, flight no, flight]
      zh: [航班号, 航班]
    patterns:
      - regex: '\b(?:[A-Z]{2}|[A-Z]\d|\d[A-Z])[ -]?\d{1,4}\b'
        examples: {"UA 123": UA123, "B6 0433": B6433, "东航MU5101": MU5101}
      - regex: '(?i)\bflight (?:no\.? ?|number |# ?)?(\d{1,4})\b'
        examples: {"Flight 410": "410"}

records:
  key: [flight_number, depart_date]
  apart: [origin, destination, return_date, cabin, adults, children, infants]
  needs: [price]
  distinct: [stops]
  same: [airline, depart_time, arrive_time]
  priced_by: cabin
  columns: [flight_number, airline, origin, destination, depart_time, arrive_time, stops, price]
  order: price

lists:
  trip_types:
    shows: code
    values:
      one_way: [One way, Oneway, Single, 单程]
      round_trip: [Round trip, Roundtrip, Return, 往返, 来回]
  cabins:
    shows: code
    values:
      economy: [Economy, Coach, Main cabin, 经济舱]
      premium_economy: [Premium economy, Premium, 超级经济舱, 高端经济舱, 豪华经济舱]
      business: [Business, 公务舱, 商务舱, 公务, 商务]
      first: [First, 头等舱, 头等]
