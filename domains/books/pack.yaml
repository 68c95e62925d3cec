format: 1
name: books
example: author=Austen

discovery:
  feature_words:
    en: [books, bookstore, buy book isbn]
    zh: [图书, 网上书店, 书目检索]
    zh-Hant: [網路書店]
  candidates: [well_known]
  url_hints: [book, read, press, librar, publish, isbn, opac, shu, tushu]
  seeds:
    en: [https://www.abebooks.com/, https://www.alibris.com/, https://www.barnesandnoble.com/, https://www.powells.com/,
         https://www.thriftbooks.com/, https://www.biblio.com/, https://www.waterstones.com/, https://openlibrary.org/]
    zh: [https://book.dangdang.com/, https://www.kongfz.com/, https://www.bookschina.com/, https://www.winxuan.com/]
    zh-Hant: [https://www.books.com.tw/, https://www.sanmin.com.tw/]

keywords:
  en: [book, bookstore, bookshop, bookseller, textbook, isbn, paperback, hardcover, novel, ebook]
  zh: [图书, 书店, 书籍, 书城, 书目, 教材, 旧书, 出版社, 小说]
unlike:
  en: [book now, book a, book your, guest book, forum, thread, posted by, blog, patent, thesis, doi, recipe, commit]
  zh: [论坛, 帖子, 博客, 专利, 论文, 预订]

fields:
  title:
    like: title
    labels:
      en: [book title, book name]
      zh: [书名, 图书名称, 正题名]
  author:
    type: text
    labels:
      en: [author, writer, written by, contributor, editor, by, last name, surname, first name]
      zh: [作者, 著者, 责任者, 作译者, 著译者, 编者]
    shape: '^["\[]?(?:\p{Lu}[\pL.''’-]*,?\s+){1,3}(?:(?:de|van|von|der|la) )?\p{Lu}|^(?:[\[(（]\p{Han}+[\])）] ?)?[\p{Han}·]{2,8}(?:$|[ ，,、著编])'
  isbn:
    type: isbn
    labels:
      en: [isbn, isbn 13, isbn 10, ean]
      zh: [书号, 国际标准书号]
    patterns:
      - regex: '\b97[89](?:[- ]?\d){10}\b|\b\d(?:-?\d){8}-?[\dX]\b'
        examples: {"ISBN 978-0-14-143951-8": "9780141439518", "ISBN: 0135657555": "9780135657553"}
  publisher:
    type: text
    labels:
      en: [publisher, published by, imprint, press]
      zh: [出版社, 出版者, 出版商, 出版单位]
    shape: '(?i)\b(?:press|books|publish\w*|publications?|pub|media|house|verlag|editorial|editions?|inc|ltd|associates|sons)\b'
    patterns:
      - regex: '\p{Han}{2,12}(?:出版社|书局|印书馆|出版公司)'
        examples: {"人民文学出版社 2008": 人民文学出版社}
  subject:
    like: category
    labels:
      en: [subject, topic, genre]
      zh: [主题, 主题词, 学科]
  series:
    type: text
    labels:
      en: [series, series title]
      zh: [丛书, 丛书名, 系列]
  year:
    like: year
    labels:
      en: [publication year, publication date, published, pub date, date published, year published, copyright]
      zh: [出版年, 出版年份, 出版日期, 出版时间]
  format:
    type: list
    list: formats
    labels:
      en: [format, binding, cover]
      zh: [装帧, 包装, 装订]
    patterns:
      - names_in: formats
        examples: {"Trade Paperback": paperback, "精装": hardcover}
  call_number:
    type: text
    labels:
      en: [call number, shelfmark, dewey]
      zh: [索书号, 分类号]
  reader_age:
    type: text
    labels:
      en: [reader age, age range, age, audience, grade]
      zh: [适读年龄, 读者对象]
  language: {like: language}
  description: {like: description}
  condition: {like: condition}
  availability:
    like: availability
    labels:
      en: [print status, status]
  item_number:
    like: item_number
    labels:
      en: [catalog, catalog number, catalogue number, book code]
  price: {like: price}

records:
  key: [isbn]
  title: title
  byline: author
  distinct: [year, format]
  columns: [title, author, year, format, isbn, price]
  order: price

lists:
  formats:
    shows: code
    values:
      paperback: [Paperback, Paper back, Softcover, Soft cover, Softback, Trade paper, Trade Paper, Mass market, Paperbound, 平装]
      hardcover: [Hardcover, Hardback, Hard cover, Hardbound, Cloth, Library binding, 精装]
      ebook: [eBook, E-book, Kindle, 电子书]
      audiobook: [Audiobook, Audio book, Audio CD, Audio cassette, 有声书]
  well_known:
    shows: name
    values:
      austen: [Jane Austen, 简·奥斯汀]
      red_chamber: [Dream of the Red Chamber, 红楼梦]
      potter: [Harry Potter, 哈利·波特]
      lu_xun: [Lu Xun, 鲁迅]
      shakespeare: [Shakespeare, 莎士比亚]
      three_body: [The Three-Body Problem, 三体]
      tolkien: [Tolkien, 托尔金]
      orwell: [George Orwell, 奥威尔]
      christie: [Agatha Christie, 阿加莎·克里斯蒂]
      calculus: [calculus, 高等数学]
      history: [history, 历史]
      children: [picture books, 绘本]
      programming: [programming, 编程]
      poetry: [poetry, 诗歌]
      rare: [first editions, 古籍]
