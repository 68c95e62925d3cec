format: 1
name: automobiles
example: make=Toyota 'price<=20000'

discovery:
  feature_words:
    en: [used cars, cars for sale, car dealer inventory]
    zh: [二手车, 汽车报价, 买车]
    zh-Hant: [中古車]
  candidates: [car_makes, cities]
  url_hints: [auto, car, motor, vehicle, dealer, wheels, inventory, ershouche, qiche, che]
  seeds:
    en: [https://www.autotrader.com/, https://www.cars.com/, https://www.carmax.com/, https://www.cargurus.com/, https://www.edmunds.com/,
         https://www.autotrader.co.uk/, https://www.carsales.com.au/]
    zh: [https://www.che168.com/, https://www.guazi.com/, https://www.autohome.com.cn/, https://www.yiche.com/]

keywords:
  en: [car, used cars, cars for sale, automobile, auto, vehicle, truck, sedan, dealership, pre-owned, vin]
  zh: [汽车, 二手车, 中古车, 新车, 买车, 车源, 车辆, 轿车]
unlike:
  en: [car rental, rent a car, car hire, pick up date, pickup date, pick up location, pick up city, drop off, dropoff, return location, rental, parts, accessories, tires, tyres, insurance, loan, repair, motorcycle, boat,
       laptop, phone, camera, printer, job, hotel]
  zh: [租车, 取车, 配件, 轮胎, 保险, 贷款, 维修, 违章, 摩托车, 手机, 电脑]

fields:
  make:
    type: list
    list: car_makes
    labels:
      en: [make, manufacturer, automaker, marque, brand]
      zh: [品牌, 厂牌, 厂商]
    patterns:
      - names_in: car_makes
        examples: {"2019 Toyota Camry LE": toyota, "宝马3系": bmw}
  model:
    type: text
    labels:
      en: [model]
      zh: [车系, 车型, 车款, 型号]
    follows: make
  trim:
    type: text
    labels:
      en: [trim, variant, version]
      zh: [车款, 款型]
  year:
    like: year
    labels:
      en: [model year, registration year, registered]
      zh: [年款, 上牌年份, 上牌时间, 出厂年份]
  mileage:
    type: number
    labels:
      en: [mileage, miles, odometer, kilometres, kilometers, km]
      zh: [里程, 行驶里程, 公里数, 表显里程]
    patterns:
      - regex: '(?i)\b(\d{1,3}(?:[,.'' ]\d{3})|\d{3,6}|\d{1,3}(?:\.\d+)?(?:k| ?万)) ?(?:miles\b|mi\b|km\b|公里)'
        examples: {"42,310 miles": 42310, "45.210 km": 45210, "58k mi": 58000, "3.2万公里": 32000}
  body_style:
    type: list
    list: body_styles
    labels:
      en: [body style, body type, bodytype, body, vehicle type, car type, type, category, class]
      zh: [车身类型, 车身结构, 级别, 车辆类型]
    patterns:
      - names_in: body_styles
        examples: {"4-door Sedan": sedan}
  condition:
    like: condition
    labels:
      en: [inventory type, stock type]
      zh: [车况]
  color:
    type: list
    list: colors
    labels:
      en: [color, colour, exterior color, exterior colour, exterior]
      zh: [颜色, 车身颜色]
  interior_color:
    type: text
    labels:
      en: [interior color, interior colour, interior]
      zh: [内饰颜色]
  transmission:
    type: list
    list: transmissions
    labels:
      en: [transmission, gearbox]
      zh: [变速箱, 变速器]
  fuel:
    type: list
    list: fuels
    labels:
      en: [fuel, fuel type]
      zh: [燃料, 燃油类型, 能源]
  drivetrain:
    type: text
    labels:
      en: [drivetrain, drive type, drive]
      zh: [驱动]
  engine:
    type: text
    labels:
      en: [cylinders, engine, engine size]
      zh: [排量, 发动机]
  doors:
    type: number
    labels:
      en: [doors]
      zh: [车门]
  seats:
    type: number
    labels:
      en: [seats, seating, passengers]
      zh: [座位]
  features:
    type: text
    labels:
      en: [features, options, equipment]
      zh: [配置]
  seller_type:
    type: text
    labels:
      en: [seller type, seller, for sale by]
      zh: [卖家, 车源类型]
  vin:
    type: code
    labels:
      en: [vin]
      zh: [车架号]
    patterns:
      - regex: '\b[A-HJ-NPR-Z0-9]{12}\d{5}\b'
        examples: {"VIN 4T1B11HK5KU123456": 4T1B11HK5KU123456}
  stock_number: {like: item_number}
  location:
    like: place
    labels:
      en: [region, city]
      zh: [城市, 所在城市]
  state: {like: state}
  country: {like: country}
  postal_code: {like: postal_code}
  radius: {like: radius}
  price:
    like: price
    labels:
      zh: [报价, 车价]
    patterns:
      - regex: '(\d+(?:\.\d+)? ?万)(?:$|[^公])'
        examples: {"12.80万": 128000}
  title: {like: title}

records:
  key: [vin]
  title: title
  needs: [price]
  distinct: [year, make, location]
  same: [mileage]
  columns: [title, year, make, model, mileage, location, price]
  order: price

lists:
  body_styles:
    shows: code
    values:
      sedan: [Sedan, Saloon, 轿车, 三厢]
      hatchback: [Hatchback, 两厢, 掀背车]
      suv: [SUV, Sport utility, Crossover, 4x4, 越野车, 休旅车]
      coupe: [Coupe, Coupé, Sports car, 跑车]
      convertible: [Convertible, Cabriolet, 敞篷车]
      wagon: [Wagon, Estate, 旅行车]
      van: [Van, Minivan, MPV, 商务车, 面包车]
      pickup: [Pickup, Truck, 皮卡]
  fuels:
    shows: code
    values:
      petrol: [Gasoline, Petrol, Gas, 汽油]
      diesel: [Diesel, 柴油]
      hybrid: [Hybrid, 混合动力, 油电混合]
      electric: [Electric, 纯电动, 电动]
  colors:
    shows: name
    open: '\pL.{1,30}'
    values:
      black: [Black, 黑色]
      white: [White, 白色]
      silver: [Silver, 银色]
      gray: [Gray, Grey, 灰色]
      red: [Red, 红色]
      blue: [Blue, 蓝色]
      green: [Green, 绿色]
      yellow: [Yellow, 黄色]
      brown: [Brown, 棕色]
      beige: [Beige, 米色]
      gold: [Gold, 金色]
      orange: [Orange, 橙色]
