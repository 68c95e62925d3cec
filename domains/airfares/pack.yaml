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
  en: [hotel, room, nights, check out, guests, car, rental, pick up, drop off, vehicle, train, rail, railway, station, bus, ferry,
       cruise, flight status, check status, flight tracker, confirmation, booking reference, record locator, last name, parcel, job, salary,
       claim, refund, complaint, missing miles, delayed baggage, stay, railcard, coach tickets, coach travel, coaches from, taxi, sailing,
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
      en: [to, destination, dest, going to, flying to, fly to, where to, arriving at, arriving in, arrival city, arrival airport,
           arrival, arrive, arr, dst]
      zh: [到达城市, 目的地, 到达地, 到达机场, 抵达城市, 降落机场, 到达, 抵达, 到]
    patterns:
      - names_in: airports
      - regex: '\b[A-Z]{3} ?(?:→|–|—|-|>|to) ?([A-Z]{3})\b'
        examples: {"DEN to XNA": XNA}
      - *name_with_code
  depart_date:
    type: date
    labels:
      en: [departure date, depart date, departing on, leaving on, leave on, outbound, travel date, flight date, date of travel, depart,
           departure, dep, leave, out, when, date, "on"]
      zh: [出发日期, 去程日期, 起飞日期, 乘机日期, 航班日期, 出发时间, 去程, 日期, 出发]
    patterns:
      - regex: '\b\d{4} ?[-/年] ?\d\d? ?[-/月] ?\d\d?|\b\d\d?[-/.]\d\d?[-/.]\d{4}\b'
        examples: {"2027-03-14": 2027-03-14, "2027年3月14日": 2027-03-14, "14/03/2027": 2027-03-14}
      - regex: '\b\d\d?[- ][A-Z][A-Za-z]{2,8},?[- ]\d{4}\b|\b[A-Z][A-Za-z]{2,8}\.? \d\d?,? \d{4}\b'
        examples: {"Sun 14 Mar 2027": 2027-03-14, "March 14, 2027": 2027-03-14}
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
      en: [trip type, type of trip, search type, trip, journey type, journey]
      zh: [航程类型, 行程类型, 航程]
    implied:
      - {if_given: return_date, value: round_trip}
      - {value: one_way}
  adults:
    type: number
    default: 1
    labels:
      en: [adults, passengers, number of travelers, travelers, travellers, pax, adt, number of tickets, seats]
      zh: [成人, 乘客, 人数, 乘机人数, 旅客]
  children:
    type: number
    default: 0
    labels:
      en: [children, child, chd, kids]
      zh: [儿童]
  infants:
    type: number
    default: 0
    labels:
      en: [infants, inf, babies]
      zh: [婴儿]
  cabin:
    type: list
    list: cabins
    default: economy
    labels:
      en: [cabin, class, cabin class, travel class, class of service]
      zh: [舱位, 舱位等级, 舱等]
    patterns:
      - regex: '(?i)\b(?:premium economy|economy|coach|main cabin|business class|first class)\b|\bBusiness\b|^First$'
        examples: {"Basic Economy": economy, "Premium economy": premium_economy, "First": first}
      - regex: '(?:超级|高端|豪华)?经济舱|公务舱|商务舱|头等舱'
        examples: {"经济舱 6.5折": economy, "公务舱": business}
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
    type: time
    labels:
      en: [departure time, depart time, departs, departure, dep, leaves, take-off]
      zh: [起飞时间, 出发时间, 起飞, 出发]
    patterns: &times
      - regex: '(?i)(?:上午|凌晨|下午|晚上)?\b\d\d?[:：]\d\d(?: ?[ap]\.m\.| ?[ap]m\b|[ap]\b|\b)'
        examples: {"6:05 pm": "18:05", "12:10a": "00:10", "起飞 08:30": "08:30", "下午3:20": "15:20"}
  arrive_time:
    type: time
    take: last
    labels:
      en: [arrival time, arrive time, arrives, arrival, arr, lands]
      zh: [到达时间, 降落时间, 到达, 降落, 抵达]
    patterns: *times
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
    type: money
    labels:
      en: [price, fare, cost, total, max price, budget]
      zh: [价格, 票价, 最低价, 总价]
    patterns:
      - regex: '(?:(?:\b[A-Z]{1,2})?\$|[€£¥￥₹₩]|\b(?:USD|EUR|GBP|CNY|RMB|JPY|HKD|TWD|CAD|AUD|SGD|CHF|INR)) ?\d+(?: ?[.,]\d+)*(?: (?:USD|CAD|AUD|NZD|SGD|HKD|MXN)\b)?'
        examples: {"from $1,129.50": 1129.5, "¥860起": 860, "EUR 1.204,99": 1204.99}
      - regex: '(?:^|[^\d:.,])((?:\d{1,3} \d{3}|\d+)(?:[.,]\d+)* ?(?:[€£元]|美元|(?:USD|EUR|GBP|CNY|RMB|JPY|HKD|TWD|CAD|AUD|SGD|CHF|INR)\b))(?:$|[^\d ]| $| \D)'
        examples: {"219.00 USD": 219, "1280元": 1280, "1 189,50 €": 1189.5}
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
  airlines:
    shows: name
    open: '\pL.{2,60}'
    values:
      AA: [American Airlines, American, 美国航空]
      DL: [Delta Air Lines, Delta, Delta Airlines, 达美航空]
      UA: [United Airlines, United, 美国联合航空, 美联航]
      WN: [Southwest Airlines, Southwest, 美国西南航空]
      AS: [Alaska Airlines, Alaska, 阿拉斯加航空]
      B6: [JetBlue, JetBlue Airways, 捷蓝航空]
      NK: [Spirit Airlines, Spirit, 精神航空]
      F9: [Frontier Airlines, Frontier, 边疆航空]
      HA: [Hawaiian Airlines, Hawaiian, 夏威夷航空]
      AC: [Air Canada, 加拿大航空]
      WS: [WestJet, 西捷航空]
      AM: [Aeromexico, 墨西哥航空]
      LA: [LATAM Airlines, LATAM, 南美航空]
      BA: [British Airways, 英国航空]
      VS: [Virgin Atlantic, 维珍航空]
      LH: [Lufthansa, 汉莎航空]
      AF: [Air France, 法国航空]
      KL: [KLM, KLM Royal Dutch Airlines, 荷兰皇家航空]
      IB: [Iberia, 西班牙国家航空]
      LX: [Swiss, Swiss International Air Lines, 瑞士国际航空]
      AY: [Finnair, 芬兰航空]
      SK: [SAS, Scandinavian Airlines, 北欧航空]
      EI: [Aer Lingus, 爱尔兰航空]
      FR: [Ryanair, 瑞安航空]
      U2: [easyJet, 易捷航空]
      TK: [Turkish Airlines, 土耳其航空]
      EK: [Emirates, 阿联酋航空]
      QR: [Qatar Airways, 卡塔尔航空]
      EY: [Etihad Airways, Etihad, 阿提哈德航空]
      AI: [Air India, 印度航空]
      SQ: [Singapore Airlines, 新加坡航空]
      TG: [Thai Airways, 泰国国际航空]
      MH: [Malaysia Airlines, 马来西亚航空]
      QF: [Qantas, 澳洲航空]
      NZ: [Air New Zealand, 新西兰航空]
      JL: [Japan Airlines, 日本航空]
      NH: [All Nippon Airways, ANA, 全日空]
      KE: [Korean Air, 大韩航空]
      OZ: [Asiana Airlines, Asiana, 韩亚航空]
      CX: [Cathay Pacific, 国泰航空]
      CI: [China Airlines, 中华航空]
      BR: [EVA Air, 长荣航空]
      CA: [Air China, 中国国际航空, 中国国航, 国航]
      MU: [China Eastern Airlines, China Eastern, 东方航空, 中国东方航空, 东航]
      CZ: [China Southern Airlines, China Southern, 南方航空, 中国南方航空, 南航]
      HU: [Hainan Airlines, 海南航空, 海航]
      ZH: [Shenzhen Airlines, 深圳航空, 深航]
      MF: [Xiamen Airlines, XiamenAir, 厦门航空, 厦航]
      3U: [Sichuan Airlines, 四川航空, 川航]
      SC: [Shandong Airlines, 山东航空, 山航]
      FM: [Shanghai Airlines, 上海航空, 上航]
      9C: [Spring Airlines, 春秋航空]
      HO: [Juneyao Air, Juneyao Airlines, 吉祥航空]
      KN: [China United Airlines, 中国联合航空]
      JD: [Beijing Capital Airlines, Capital Airlines, 首都航空]
      GS: [Tianjin Airlines, 天津航空]
  # Those at the top make the first search-engine queries.
  airports:
    shows: code
    open: '[A-Z]{3}'
    values:
      JFK: [New York, Kennedy, NYC, 纽约, 肯尼迪]
      LHR: [London, Heathrow, LON, 伦敦, 希思罗]
      PEK: [Beijing, Capital, Peking, BJS, 北京, 首都]
      LAX: [Los Angeles, 洛杉矶]
      PVG: [Shanghai, Pudong, 上海, 浦东]
      ORD: [Chicago, O'Hare, CHI, 芝加哥, 奥黑尔]
      CAN: [Guangzhou, Baiyun, 广州, 白云]
      SFO: [San Francisco, 旧金山, 三藩市]
      CDG: [Paris, Charles de Gaulle, PAR, 巴黎, 戴高乐]
      HND: [Tokyo, Haneda, TYO, 东京, 羽田]
      BOS: [Boston, Logan, 波士顿]
      HKG: [Hong Kong, 香港]
      LGA: [New York, LaGuardia, NYC, 纽约, 拉瓜迪亚]
      EWR: [Newark, New York, NYC, 纽瓦克, 纽约]
      MDW: [Chicago, Midway, CHI, 芝加哥]
      ATL: [Atlanta, 亚特兰大]
      DFW: [Dallas, Fort Worth, 达拉斯]
      DAL: [Dallas, Love Field, 达拉斯]
      DEN: [Denver, 丹佛]
      SEA: [Seattle, 西雅图]
      LAS: [Las Vegas, 拉斯维加斯]
      MCO: [Orlando, 奥兰多]
      MIA: [Miami, 迈阿密]
      FLL: [Fort Lauderdale, 劳德代尔堡]
      TPA: [Tampa, 坦帕]
      CLT: [Charlotte, 夏洛特]
      PHX: [Phoenix, 凤凰城]
      IAH: [Houston, Bush Intercontinental, 休斯敦]
      HOU: [Houston, Hobby, 休斯敦]
      MSP: [Minneapolis, 明尼阿波利斯]
      DTW: [Detroit, 底特律]
      PHL: [Philadelphia, 费城]
      IAD: [Washington, Dulles, WAS, 华盛顿, 杜勒斯]
      DCA: [Washington, Reagan, WAS, 华盛顿]
      BWI: [Baltimore, 巴尔的摩]
      SLC: [Salt Lake City, 盐湖城]
      SAN: [San Diego, 圣迭戈]
      SJC: [San Jose, 圣何塞]
      OAK: [Oakland]
      SMF: [Sacramento, 萨克拉门托]
      PDX: [Portland, 波特兰]
      AUS: [Austin, 奥斯汀]
      SAT: [San Antonio, 圣安东尼奥]
      BNA: [Nashville, 纳什维尔]
      MSY: [New Orleans, 新奥尔良]
      STL: [St. Louis, Saint Louis, 圣路易斯]
      MCI: [Kansas City, 堪萨斯城]
      RDU: [Raleigh, 罗利]
      PIT: [Pittsburgh, 匹兹堡]
      CLE: [Cleveland, 克利夫兰]
      IND: [Indianapolis, 印第安纳波利斯]
      HNL: [Honolulu, 檀香山]
      ANC: [Anchorage, 安克雷奇]
      YYZ: [Toronto, Pearson, 多伦多]
      YVR: [Vancouver, 温哥华]
      YUL: [Montreal, Montréal, 蒙特利尔]
      YYC: [Calgary, 卡尔加里]
      MEX: [Mexico City, 墨西哥城]
      CUN: [Cancun, Cancún, 坎昆]
      GRU: [Sao Paulo, São Paulo, 圣保罗]
      GIG: [Rio de Janeiro, 里约热内卢]
      EZE: [Buenos Aires, 布宜诺斯艾利斯]
      BOG: [Bogota, Bogotá, 波哥大]
      LIM: [Lima, 利马]
      LGW: [London, Gatwick, LON, 伦敦, 盖特威克]
      STN: [London, Stansted, LON, 伦敦]
      MAN: [Manchester, 曼彻斯特]
      EDI: [Edinburgh, 爱丁堡]
      DUB: [Dublin, 都柏林]
      ORY: [Paris, Orly, PAR, 巴黎, 奥利]
      AMS: [Amsterdam, Schiphol, 阿姆斯特丹]
      BRU: [Brussels, 布鲁塞尔]
      FRA: [Frankfurt, 法兰克福]
      MUC: [Munich, 慕尼黑]
      BER: [Berlin, 柏林]
      ZRH: [Zurich, Zürich, 苏黎世]
      GVA: [Geneva, 日内瓦]
      VIE: [Vienna, 维也纳]
      PRG: [Prague, 布拉格]
      WAW: [Warsaw, 华沙]
      CPH: [Copenhagen, 哥本哈根]
      ARN: [Stockholm, 斯德哥尔摩]
      OSL: [Oslo, 奥斯陆]
      HEL: [Helsinki, 赫尔辛基]
      MAD: [Madrid, 马德里]
      BCN: [Barcelona, 巴塞罗那]
      LIS: [Lisbon, 里斯本]
      FCO: [Rome, Fiumicino, 罗马]
      MXP: [Milan, Malpensa, 米兰]
      ATH: [Athens, 雅典]
      IST: [Istanbul, 伊斯坦布尔]
      SVO: [Moscow, Sheremetyevo, 莫斯科]
      DXB: [Dubai, 迪拜]
      AUH: [Abu Dhabi, 阿布扎比]
      DOH: [Doha, 多哈]
      CAI: [Cairo, 开罗]
      JNB: [Johannesburg, 约翰内斯堡]
      CPT: [Cape Town, 开普敦]
      NBO: [Nairobi, 内罗毕]
      DEL: [Delhi, New Delhi, 德里, 新德里]
      BOM: [Mumbai, 孟买]
      SIN: [Singapore, Changi, 新加坡, 樟宜]
      BKK: [Bangkok, Suvarnabhumi, 曼谷]
      KUL: [Kuala Lumpur, 吉隆坡]
      CGK: [Jakarta, 雅加达]
      MNL: [Manila, 马尼拉]
      SGN: [Ho Chi Minh City, 胡志明市]
      HAN: [Hanoi, 河内]
      SYD: [Sydney, 悉尼]
      MEL: [Melbourne, 墨尔本]
      BNE: [Brisbane, 布里斯班]
      AKL: [Auckland, 奥克兰]
      NRT: [Tokyo, Narita, TYO, 东京, 成田]
      KIX: [Osaka, Kansai, 大阪, 关西]
      ICN: [Seoul, Incheon, SEL, 首尔, 仁川]
      GMP: [Seoul, Gimpo, SEL, 首尔, 金浦]
      TPE: [Taipei, Taoyuan, 台北, 桃园]
      TSA: [Taipei, Songshan, 台北, 松山]
      KHH: [Kaohsiung, 高雄]
      MFM: [Macau, Macao, 澳门]
      PKX: [Beijing, Daxing, BJS, 北京, 大兴]
      SHA: [Shanghai, Hongqiao, 上海, 虹桥]
      SZX: [Shenzhen, 深圳, 宝安]
      CTU: [Chengdu, Shuangliu, 成都, 双流]
      TFU: [Chengdu, Tianfu, 成都, 天府]
      CKG: [Chongqing, 重庆]
      HGH: [Hangzhou, 杭州, 萧山]
      XIY: [Xi'an, Xian, 西安, 咸阳]
      KMG: [Kunming, 昆明, 长水]
      NKG: [Nanjing, 南京, 禄口]
      WUH: [Wuhan, 武汉, 天河]
      CSX: [Changsha, 长沙]
      XMN: [Xiamen, 厦门]
      TAO: [Qingdao, 青岛]
      CGO: [Zhengzhou, 郑州]
      TSN: [Tianjin, 天津]
      DLC: [Dalian, 大连]
      SHE: [Shenyang, 沈阳]
      HRB: [Harbin, 哈尔滨]
      CGQ: [Changchun, 长春]
      TNA: [Jinan, 济南]
      FOC: [Fuzhou, 福州]
      HAK: [Haikou, 海口]
      SYX: [Sanya, 三亚]
      URC: [Urumqi, 乌鲁木齐]
      KWE: [Guiyang, 贵阳]
      NNG: [Nanning, 南宁]
      KWL: [Guilin, 桂林]
      LHW: [Lanzhou, 兰州]
      TYN: [Taiyuan, 太原]
      HFE: [Hefei, 合肥]
      KHN: [Nanchang, 南昌]
      NGB: [Ningbo, 宁波]
      ZUH: [Zhuhai, 珠海]
      LXA: [Lhasa, 拉萨]
