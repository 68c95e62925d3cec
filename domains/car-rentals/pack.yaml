format: 1
name: car-rentals
example: pickup_location=Boston pickup_date={date} dropoff_date={later}

discovery:
  feature_words:
    en: [car rental, car hire, rent a car]
    zh: [租车, 汽车租赁, 自驾租车]
    zh-Hant: [租車]
  candidates: [cities, companies]
  url_hints: [rent, hire, car, auto, drive, zuche]
  one_box: false
  requires: [pickup_location, pickup_date]
  seeds:
    en: [https://www.hertz.com/, https://www.avis.com/, https://www.enterprise.com/, https://www.budget.com/, https://www.alamo.com/,
         https://www.sixt.com/, https://www.europcar.com/, https://www.rentalcars.com/]
    zh: [https://www.zuche.com/, https://www.1hai.cn/, https://www.zuzuche.com/, https://car.ctrip.com/]

keywords:
  en: [car rental, rental car, rent a car, car hire, hire car, car, rental, renter, vehicle, van hire]
  zh: [租车, 汽车租赁, 取车, 还车, 自驾, 租赁]
unlike:
  en: [hotel, room, check in, search flights, cabin, for sale, used cars, taxi, limo, chauffeur, airport transfer, passengers, parcel, shipment,
       train, bus, station, bike, boat, parking, storage, confirmation number, job]
  zh: [酒店, 入住, 机票, 二手车, 出租车, 接送机, 快递, 搬家, 停车, 火车, 高铁, 车次, 出发站]

fields:
  pickup_location:
    type: list
    list: cities
    labels:
      en: [pick up location, pickup location, pick up city, pickup city, pick up airport, rental location, renting location, pick up at,
           pick up, pickup, collect from, location, city, airport, where]
      zh: [取车地点, 取车城市, 取车门店, 取车点, 取车, 租车地点, 城市]
  dropoff_location:
    type: list
    list: cities
    labels:
      en: [drop off location, dropoff location, return location, drop off city, dropoff city, return city, drop off airport, return to,
           drop off, dropoff, return]
      zh: [还车地点, 还车城市, 还车门店, 还车点, 还车]
  pickup_date:
    type: date
    labels:
      en: [pick up date, pickup date, rental date, start date, collection date, pick up, pickup, from, start, when, date]
      zh: [取车日期, 取车时间, 租车日期, 取车, 起租]
  dropoff_date:
    type: date
    not_before: pickup_date
    labels:
      en: [drop off date, dropoff date, return date, end date, drop off, dropoff, return, until, to, end]
      zh: [还车日期, 还车时间, 还车]
  pickup_time:
    type: time
    labels:
      en: [pick up time, pickup time, rental time, start time, pick up, pickup, time]
      zh: [取车时间, 取车时刻]
  dropoff_time:
    type: time
    labels:
      en: [drop off time, dropoff time, return time, end time, drop off, dropoff, return, time]
      zh: [还车时间, 还车时刻]
  company:
    type: list
    list: companies
    labels:
      en: [company, rental company, agency, supplier, vendor]
      zh: [租车公司, 供应商, 车行]
    patterns:
      - names_in: companies
        examples: {"Supplied by Hertz": hertz, "神州租车": car_inc}
  car_class:
    type: list
    list: classes
    labels:
      en: [car class, car type, car size, car category, car group, vehicle class, vehicle type, type of car, kind of car, class]
      zh: [车型级别, 车辆类型, 车型, 级别]
    patterns:
      - names_in: classes
        examples: {"Full-size car": full_size, "经济型": economy}
  model:
    type: text
    labels:
      en: [model, car model]
      zh: [车款, 车辆名称, 型号]
    patterns:
      - regex: '\b([A-Z][\w-]+(?: [A-Z0-9][\w-]*){1,2}),? or similar'
        examples: {"Toyota Corolla or similar": Toyota Corolla}
  transmission:
    type: list
    list: transmissions
    labels:
      en: [transmission, gearbox]
      zh: [变速箱, 排挡]
  air_conditioning:
    type: text
    labels:
      en: [air conditioning, aircon]
      zh: [空调]
  driver_age:
    type: number
    labels:
      en: [driver age, "driver's age", renter age, age]
      zh: [驾驶员年龄, 年龄]
  promotion_code: {like: promotion_code}
  price:
    like: price
    labels:
      en: [daily rate, per day]
      zh: [租金, 日均, 日租]

records:
  key: [company, pickup_date]
  title: model
  apart: [model, car_class, pickup_location, dropoff_location, dropoff_date]
  needs: [price]
  columns: [company, car_class, model, price]
  order: price

lists:
  companies:
    shows: name
    open: '\pL.{1,60}'
    values:
      hertz: [Hertz, 赫兹]
      avis: [Avis, 安飞士]
      enterprise: [Enterprise, Enterprise Rent-A-Car]
      budget: [Budget, 百捷乐]
      alamo: [Alamo, 阿拉莫]
      national: [National, National Car Rental]
      dollar: [Dollar, 道乐]
      thrifty: [Thrifty, 苏立夫提]
      sixt: [Sixt, 西克斯特]
      europcar: [Europcar, 欧洛普卡]
      payless: [Payless]
      car_inc: [CAR Inc., 神州租车, 神州]
      ehi: [eHi, 一嗨租车, 一嗨]
  classes:
    shows: code
    values:
      economy: [Economy, Mini, Subcompact, 经济型, 小型车]
      compact: [Compact, 紧凑型]
      intermediate: [Intermediate, Mid-size, Midsize, 中型, 舒适型]
      standard: [Standard, 标准型]
      full_size: [Full-size, Full size, Fullsize, 全尺寸, 大型]
      luxury: [Luxury, Premium, 豪华型]
      suv: [SUV, Sport utility, 4x4, 越野车, 休旅车]
      van: [Minivan, Van, People carrier, MPV, 商务车, 商务型]
      convertible: [Convertible, 敞篷车]
