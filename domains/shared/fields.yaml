# Fields that many domains have. A pack takes one with `like`, and adds labels and patterns of its own.

keyword:
  type: text
  labels:
    en: [keyword, key word, search words, search terms, words, phrase, free text, full text, all fields, any field, anywhere in record,
         search for, look for, query, q, all, everything, all of the above]
    zh: [关键词, 关键字, 任意词, 全文, 全部字段, 检索词, 搜索词]
title:
  type: text
  labels:
    en: [title, product title, product name, name, named]
    zh: [标题, 名称, 题名, 商品名, 商品名称]
description:
  type: text
  labels:
    en: [description, summary, annotation, contents]
    zh: [简介, 描述, 摘要, 内容]
category:
  type: text
  labels:
    en: [category, section, department]
    zh: [分类, 类别, 类目]
item_number:
  type: code
  labels:
    en: [item number, item no, item code, product code, sku, stock, stock number, code no]
    zh: [商品编号, 货号, 编号]
barcode:
  type: code
  labels:
    en: [barcode, upc, ean]
    zh: [条形码, 条码]
condition:
  type: list
  list: conditions
  labels:
    en: [condition, new or used, new used]
    zh: [成色, 品相, 新旧]
availability:
  type: text
  labels:
    en: [availability, in stock, inventory, stock status]
    zh: [库存, 有货]
language:
  type: text
  labels:
    en: [language]
    zh: [语言, 语种]
price:
  type: money
  labels:
    en: [price, cost, budget, how much, spend, our price, sale price]
    zh: [价格, 售价, 总价, 价位, 价钱, 预算, 现价]
  patterns:
    - regex: '(?:(?:\b[A-Z]{1,2})?\$|[€£¥￥₹₩]|\bRs\.?|\b(?:USD|EUR|GBP|CNY|RMB|JPY|HKD|TWD|CAD|AUD|SGD|CHF|INR)) ?\d+(?: ?[.,]\d+|''\d{3})*(?: ?[万萬]| (?:USD|CAD|AUD|NZD|SGD|HKD|MXN)\b)?'
      examples: {"from $1,129.50": 1129.5, "¥860起": 860, "EUR 1.204,99": 1204.99, "¥12.8万": 128000}
    - regex: '(?:^|[^\d:.,])((?:\d{1,3} \d{3}|\d+)(?:[.,]\d+)* ?(?:[€£元]|万元|美元|(?:USD|EUR|GBP|CNY|RMB|JPY|HKD|TWD|CAD|AUD|SGD|CHF|INR)\b))(?:$|[^\d ]| $| \D)'
      examples: {"219.00 USD": 219, "1280元": 1280, "1 189,50 €": 1189.5}
price_currency:
  type: text
  labels:
    en: [currency, prices in, rates in, display in]
    zh: [货币, 币种]
promotion_code:
  type: code
  labels:
    en: [promo code, promotion code, promotional code, coupon, discount code, discount, voucher]
    zh: [优惠码, 优惠券, 折扣码]
date:
  type: date
  patterns:
    - regex: '\b\d{4} ?[-/年] ?\d\d? ?[-/月] ?\d\d?|\b\d\d?[-/.]\d\d?[-/.]\d{4}\b'
      examples: {"2027-03-14": 2027-03-14, "2027年3月14日": 2027-03-14, "14/03/2027": 2027-03-14}
    - regex: '\b\d\d?[- ][A-Z][A-Za-z]{2,8},?[- ]\d{4}\b|\b[A-Z][A-Za-z]{2,8}\.? \d\d?,? \d{4}\b'
      examples: {"Sun 14 Mar 2027": 2027-03-14, "March 14, 2027": 2027-03-14}
time:
  type: time
  patterns:
    - regex: '(?i)(?:上午|凌晨|下午|晚上)?\b\d\d?[:：]\d\d(?: ?[ap]\.m\.| ?[ap]m\b|[ap]\b|\b)'
      examples: {"6:05 pm": "18:05", "12:10a": "00:10", "起飞 08:30": "08:30", "下午3:20": "15:20"}
year:
  type: year
  labels:
    en: [year, decade]
    zh: [年份, 年代, 年]
  patterns:
    - regex: '(?:^|[^\w$£€¥#.,-]|[a-z],|\d[-/.]\d\d?[-/.]|(?:^| )\d\d?[-/])((?:18|19|20)\d\d)(?:$|[^\w.,]|[.,](?:$|\D))'
      examples: {"Penguin, 1996": 1996, "(2004)": 2004, "2019年5月": 2019, "03/14/2001": 2001}
place:
  type: list
  list: cities
  labels:
    en: [location, where, area, place]
    zh: [地点, 地区, 位置, 所在地, 区域]
city:
  type: list
  list: cities
  labels:
    en: [city, town]
    zh: [城市]
state:
  type: list
  list: states
  labels:
    en: [state, province]
    zh: [省份, 省, 州]
country:
  type: list
  list: countries
  labels:
    en: [country]
    zh: [国家]
postal_code:
  type: code
  labels:
    en: [zip, zip code, zipcode, postal code, postcode, post code]
    zh: [邮编, 邮政编码, 邮递区号]
radius:
  type: number
  labels:
    en: [radius, distance, search within, within, miles from, miles of, commute]
    zh: [距离, 半径]
adults:
  type: number
  labels:
    en: [adults, adt]
    zh: [成人, 大人, 人数]
children:
  type: number
  labels:
    en: [children, child, chd, kids]
    zh: [儿童, 小孩]
infants:
  type: number
  labels:
    en: [infants, inf, babies, lap infants, infants in lap]
    zh: [婴儿]
seniors:
  type: number
  labels:
    en: [seniors]
    zh: [老人, 长者]
