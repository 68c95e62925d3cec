format: 1
name: hotels
example: city=Boston check_in={date} check_out={later}

discovery:
  feature_words:
    en: [hotels, hotel booking, cheap accommodation]
    zh: [酒店预订, 酒店, 宾馆]
    zh-Hant: [訂房, 飯店]
  candidates: [cities]
  url_hints: [hotel, inn, stay, room, lodg, resort, hostel, suite, booking, jiudian, binguan]
  one_box: false
  seeds:
    en: [https://www.booking.com/, https://www.hotels.com/, https://www.marriott.com/, https://www.hilton.com/, https://www.ihg.com/,
         https://www.hyatt.com/, https://www.choicehotels.com/, https://www.bestwestern.com/, https://www.hostelworld.com/]
    zh: [https://hotels.ctrip.com/, https://hotel.qunar.com/, https://www.elong.com/, https://www.huazhu.com/]

keywords:
  en: [hotel, motel, hostel, inn, resort, accommodation, lodging, room, suite, stay, night, bed and breakfast, guest house]
  zh: [酒店, 宾馆, 旅馆, 饭店, 客栈, 民宿, 住宿, 客房, 订房, 入住, 度假村]
unlike:
  en: [flight, airline, cabin class, return date, round trip, car rental, rent a car, pick up, drop off, cruise, train, ferry, table, restaurant booking, party size,
       meeting room, escape room, job, salary, for sale, for rent, move in, bedrooms, confirmation number, booking reference, online check in]
  zh: [机票, 航班, 出发城市, 返程, 租车, 取车, 火车, 订座, 会议室, 招聘, 二手房, 租房, 值机]

fields:
  city:
    like: city
    labels:
      en: [destination, location, where, where to, going to]
      zh: [目的地, 入住城市, 地点]
  check_in:
    type: date
    labels:
      en: [check in, checkin, arrival, arrive, start date, from, date in, date]
      zh: [入住日期, 入住时间, 入住, 入店, 抵店, 到店]
  check_out:
    type: date
    not_before: check_in
    labels:
      en: [check out, checkout, departure, depart, end date, leave, until, to, date out]
      zh: [退房日期, 退房时间, 退房, 离店日期, 离店]
  nights:
    type: number
    labels:
      en: [nights, length of stay, duration]
      zh: [晚数, 入住天数, 间夜]
  guests:
    like: adults
    labels:
      en: [guests, people, persons, travelers, travellers, occupancy]
      zh: [住客, 入住人数, 房客]
  children: {like: children}
  infants: {like: infants}
  seniors: {like: seniors}
  rooms:
    type: number
    labels:
      en: [rooms]
      zh: [房间数, 房间, 间数, 客房数]
  name:
    type: text
    labels:
      en: [hotel name, hotel, property name, property, name]
      zh: [酒店名称, 酒店名, 酒店, 饭店名称, 宾馆名称]
  address:
    type: text
    labels:
      en: [address, street]
      zh: [地址, 街道]
    patterns:
      - regex: '\b\d{1,5} (?:[A-Z][\w.]+ ){1,3}(?:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Drive|Lane|Way|Square|Place)\b'
        examples: {"200 Stuart Street, Boston": 200 Stuart Street}
      - regex: '\p{Han}{2,14}(?:路|街|大道|巷)\d+号'
        examples: {"东城区王府井大街57号": 东城区王府井大街57号}
  state: {like: state}
  country: {like: country}
  postal_code: {like: postal_code}
  radius: {like: radius}
  stars:
    type: number
    labels:
      en: [stars, star rating, hotel class]
      zh: [星级, 酒店级别, 酒店星级]
    patterns:
      - regex: '(?i)\b([1-5](?:\.5)?)(?:[- ]stars?\b| ?星)'
        examples: {"4-star hotel": 4, "5星级": 5}
      - {regex: '★{5}', value: 5, examples: {"★★★★★": 5}}
      - {regex: '★{4}', value: 4, examples: {"★★★★☆": 4}}
      - {regex: '★{3}', value: 3, examples: {"★★★": 3}}
      - {regex: '五星级?', value: 5, examples: {"五星级酒店": 5}}
      - {regex: '四星级?', value: 4, examples: {"四星": 4}}
      - {regex: '三星级?', value: 3, examples: {"三星级": 3}}
  rating:
    type: number
    labels:
      en: [guest rating, review score, score, rating]
      zh: [评分, 点评分]
    patterns:
      - regex: '\b(\d(?:\.\d)?) ?(?:/ ?(?:5|10)\b|out of (?:5|10)\b|分)'
        examples: {"8.6/10": 8.6, "4.7分": 4.7}
      - regex: '(?i)\b(\d\.\d) (?:exceptional|superb|wonderful|fabulous|excellent|very good|good|pleasant)\b'
        examples: {"8.1 Very good": 8.1}
  chain:
    type: text
    labels:
      en: [chain, hotel chain, brand]
      zh: [品牌, 连锁]
  property_type:
    type: list
    list: property_types
    labels:
      en: [property type, hotel type, lodging type, accommodation type, type of accommodation, kind of lodging]
      zh: [住宿类型, 酒店类型]
  room_type:
    type: text
    labels:
      en: [room type, bed type, beds]
      zh: [房型, 床型]
  amenities:
    type: list
    list: amenities
    labels:
      en: [amenities, facilities, features, services]
      zh: [设施, 服务]
  activities:
    type: list
    list: activities
    labels:
      en: [activities, sports, recreation, sightseeing, tours]
      zh: [活动, 娱乐]
  smoking:
    type: list
    list: smoking
    labels:
      en: [smoking]
      zh: [吸烟, 无烟]
  price:
    like: price
    labels:
      en: [rate, rate range, nightly rate, per night]
      zh: [房价, 每晚]
  price_currency: {like: price_currency}
  promotion_code: {like: promotion_code}

records:
  key: [name, check_in]
  title: name
  apart: [city, check_out, guests, rooms]
  needs: [price]
  columns: [name, address, stars, rating, price]
  order: price

lists:
  property_types:
    shows: code
    values:
      hotel: [Hotel, 酒店]
      motel: [Motel, 汽车旅馆]
      resort: [Resort, 度假村]
      hostel: [Hostel, 青年旅舍, 青旅]
      apartment: [Apartment, Condo, 公寓]
      guest_house: [Guest house, Bed and breakfast, B&B, Inn, 民宿, 客栈]
  amenities:
    shows: name
    open: '\pL.{1,60}'
    values:
      pool: [Swimming pool, Pool, 游泳池, 泳池]
      gym: [Fitness center, Fitness, Gym, Health club, 健身房]
      parking: [Parking, 停车场]
      internet: [Wi-Fi, WiFi, Internet, 无线网络, 宽带]
      breakfast: [Breakfast, 早餐]
      restaurant: [Restaurant, 餐厅]
      pets: [Pets allowed, Pets, 可带宠物]
      shuttle: [Airport shuttle, Shuttle, 接机]
      kitchen: [Kitchen, Kitchenette, 厨房]
      spa: [Spa, 水疗]
      business: [Business center, Meeting rooms, 商务中心]
      accessible: [Wheelchair access, Accessible, 无障碍]
  activities:
    shows: name
    open: '\pL.{1,60}'
    values:
      golf: [Golf, 高尔夫]
      tennis: [Tennis, 网球]
      skiing: [Skiing, Snowboarding, 滑雪]
      hiking: [Hiking, 徒步]
      fishing: [Fishing, 钓鱼]
      diving: [Diving, Snorkeling, 潜水]
      boating: [Boating, Sailing, Kayaking, Rafting, 划船]
      cycling: [Cycling, Biking, 骑行]
      riding: [Horseback riding, 骑马]
      shopping: [Shopping, 购物]
      museums: [Museums, 博物馆]
  smoking:
    shows: code
    values:
      non_smoking: [Non-smoking, Nonsmoking, No smoking, 无烟, 禁烟]
      smoking: [Smoking, 可吸烟]
