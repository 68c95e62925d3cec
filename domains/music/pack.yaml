format: 1
name: music
example: artist=Beatles

discovery:
  feature_words:
    en: [albums, cd vinyl record store, discography]
    zh: [唱片, 音乐专辑, 黑胶]
    zh-Hant: [音樂專輯]
  candidates: [well_known]
  url_hints: [music, record, vinyl, cd, disc, song, album, sound, audio, yinyue, changpian]
  seeds:
    en: [https://www.discogs.com/, https://musicbrainz.org/, https://www.allmusic.com/, https://www.prestomusic.com/,
         https://www.amoeba.com/, https://www.roughtrade.com/, https://www.juno.co.uk/]
    zh: [https://music.douban.com/, https://music.163.com/, https://y.qq.com/]
    zh-Hant: [https://www.5music.com.tw/]

keywords:
  en: [music, album, song, cd, vinyl, lp, record store, discography, recording, soundtrack]
  zh: [音乐, 唱片, 专辑, 歌曲, 黑胶, 歌手, 单曲]
unlike:
  en: [painting, artwork, art gallery, museum, sculpture, poster, photo album, tickets, concerts, sheet music, tattoo, job, forum]
  zh: [绘画, 画作, 美术馆, 博物馆, 相册, 门票, 演出, 乐谱, 招聘, 论坛]

fields:
  artist:
    type: text
    labels:
      en: [artist, track artist, performer, singer, band, group, by]
      zh: [歌手, 艺人, 演唱者, 表演者, 乐队, 演出者]
    shape: '^[\p{Lu}\p{Han}\d][^$£€¥:]*[\pL\d.]$|^\p{Han}'
  album:
    type: text
    labels:
      en: [album, album title, album name, cd title, music title, recording, release title, title]
      zh: [专辑, 专辑名称, 唱片名称, 唱片名]
  title:
    type: text
    labels:
      en: [song, song title, song name, track, track title, track name]
      zh: [歌曲, 歌名, 歌曲名称, 曲目, 曲名]
    else_in: [album]
  work:
    type: text
    labels:
      en: [work, work title, composition]
      zh: [作品]
  composer:
    type: text
    labels:
      en: [composer, songwriter, writer]
      zh: [作曲, 作曲家]
  conductor:
    type: text
    labels:
      en: [conductor]
      zh: [指挥]
  ensemble:
    type: text
    labels:
      en: [orchestra, ensemble, choir]
      zh: [乐团]
  guest_artist:
    type: text
    labels:
      en: [guest artist, guest, featuring]
      zh: [客串]
  instrument:
    type: text
    labels:
      en: [instrument]
      zh: [乐器]
  label:
    type: text
    labels:
      en: [label, record label, record company, publisher, manufacturer]
      zh: [唱片公司, 厂牌, 发行公司]
    shape: '(?i)\b(?:records|recordings|entertainment|emi|sony|universal|warner|columbia|decca|virgin|atlantic|capitol)\b|唱片$'
  genre:
    like: category
    type: list
    list: genres
    labels:
      en: [genre, style]
      zh: [流派, 风格, 曲风, 类型]
  year:
    like: year
    labels:
      en: [release year, year of release, release date, released]
      zh: [发行年份, 发行时间, 发行日期]
  format:
    type: list
    list: formats
    labels:
      en: [format, media, medium]
      zh: [介质, 格式, 载体]
    patterns:
      - names_in: formats
        examples: {"Audio CD": cd, "黑胶唱片": vinyl}
  catalog_number:
    type: code
    labels:
      en: [catalog number, catalogue number, catalog, catalogue, cat no]
      zh: [唱片编号, 目录号]
  description: {like: description}
  country: {like: country}
  condition: {like: condition}
  availability: {like: availability}
  item_number: {like: item_number}
  barcode: {like: barcode}
  price: {like: price}

records:
  key: [title, artist]
  title: title
  byline: artist
  apart: [album, format]
  columns: [title, artist, year, label, format, price]
  order: title

lists:
  genres:
    shows: name
    open: '\pL.{1,60}'
    values:
      rock: [Rock, 摇滚]
      pop: [Pop, 流行]
      jazz: [Jazz, 爵士]
      classical: [Classical, 古典]
      blues: [Blues, 蓝调, 布鲁斯]
      country: [Country, 乡村]
      folk: [Folk, 民谣]
      hip_hop: [Hip hop, Rap, 说唱, 嘻哈]
      electronic: [Electronic, Electronica, Dance, Techno, 电子]
      soul: [Soul, R&B, 节奏布鲁斯]
      metal: [Metal, Heavy metal, 金属]
      punk: [Punk, 朋克]
      reggae: [Reggae, 雷鬼]
      latin: [Latin, 拉丁]
      gospel: [Gospel, 福音]
      opera: [Opera, 歌剧]
      soundtrack: [Soundtrack, 原声]
      new_age: [New age, 新世纪]
  formats:
    shows: name
    values:
      cd: [CD, Compact disc, Compact Disc]
      vinyl: [Vinyl, LP, 黑胶]
      cassette: [Cassette, Tape, 磁带, 卡带]
      sacd: [SACD]
      download: [MP3, FLAC, 数字专辑]
  well_known:
    shows: name
    values:
      beatles: [The Beatles, 披头士]
      chou: [Jay Chou, 周杰伦]
      beethoven: [Beethoven, 贝多芬]
      teng: [Teresa Teng, 邓丽君]
      davis: [Miles Davis, 迈尔斯·戴维斯]
      dylan: [Bob Dylan, 鲍勃·迪伦]
      wong: [Faye Wong, 王菲]
      mozart: [Mozart, 莫扎特]
      floyd: [Pink Floyd, 平克·弗洛伊德]
      jazz: [jazz, 爵士]
      folk: [folk, 民谣]
      soundtrack: [soundtrack, 原声带]
