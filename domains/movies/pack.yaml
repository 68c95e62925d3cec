format: 1
name: movies
example: director=Hitchcock

discovery:
  feature_words:
    en: [movies, film database, dvd blu-ray]
    zh: [电影, 影片资料, 蓝光碟]
    zh-Hant: [電影]
  candidates: [well_known]
  url_hints: [movie, film, dvd, videos, video, cine, bluray, flick, dianying]
  seeds:
    en: [https://www.imdb.com/, https://www.themoviedb.org/, https://www.allmovie.com/, https://www.rottentomatoes.com/,
         https://www.criterion.com/, https://www.blu-ray.com/, https://catalog.afi.com/]
    zh: [https://movie.douban.com/, https://www.maoyan.com/, https://www.mtime.com/, https://www.1905.com/]

keywords:
  en: [movie, film, dvd, videos, blu-ray, vhs, cinema, laserdisc, mpaa]
  zh: [电影, 影片, 影视, 蓝光, 影碟, 片库]
unlike:
  en: [board of directors, company director, managing director, window film, video game, showtimes, recipe, job, forum]
  zh: [董事, 贴膜, 游戏, 招聘, 论坛]

fields:
  title:
    like: title
    labels:
      en: [movie title, film title, dvd title, video title, movie name, movie, film]
      zh: [片名, 影片名称, 电影名称, 电影名]
  director:
    type: text
    labels:
      en: [director, directed by, filmmaker]
      zh: [导演]
    else_in: [person]
  actor:
    type: text
    labels:
      en: [actor, actress, star, starring, cast]
      zh: [演员, 主演]
    else_in: [person]
  person:
    type: text
    labels:
      en: [person, people, cast and crew, cast crew, crew]
      zh: [影人, 演职员]
  writer:
    type: text
    labels:
      en: [writer, screenwriter, screenplay, written by]
      zh: [编剧]
  producer:
    type: text
    labels:
      en: [producer]
      zh: [制片人]
  studio:
    type: text
    labels:
      en: [studio, distributor, production company]
      zh: [出品公司, 制片厂, 发行公司]
  genre:
    like: category
    type: list
    list: genres
    labels:
      en: [genre, subject]
      zh: [类型, 题材]
  year:
    like: year
    labels:
      en: [release year, year of release, release date, released, theatrical release, production year]
      zh: [上映年份, 上映时间, 上映日期, 发行年份]
  rating:
    type: list
    list: certificates
    labels:
      en: [rating, rated, mpaa rating, certificate, certification]
      zh: [分级]
    patterns:
      - regex: '\b(?:PG-13|NC-17|PG)\b|\b(?:Not Rated|Unrated)\b'
        examples: {"Rated PG-13": PG-13, "Not Rated": NR}
      - regex: '(?:\b(?:Rated|Rating):? |[(\[]|^)(G|R|NR)(?:[)\]]|$| )'
        examples: {"Rated R for language": R, "(G)": G}
  format:
    type: list
    list: formats
    labels:
      en: [format, media, medium]
      zh: [介质, 格式, 碟片类型]
    patterns:
      - names_in: formats
        examples: {"Widescreen DVD": dvd, "蓝光": blu_ray}
  aspect_ratio:
    type: text
    labels:
      en: [aspect ratio, widescreen, wide screen]
      zh: [画面比例]
  subtitles:
    type: text
    labels:
      en: [subtitles, captions]
      zh: [字幕]
  plot:
    like: description
    labels:
      en: [plot, synopsis, storyline]
      zh: [剧情]
  country:
    like: country
    labels:
      zh: [地区, 制片国家]
  language: {like: language}
  condition: {like: condition}
  availability: {like: availability}
  item_number:
    like: item_number
    labels:
      en: [catalog, catalogue, catalog number, catalogue number]
  barcode: {like: barcode}
  price: {like: price}

records:
  key: [title]
  title: title
  apart: [year, format]
  columns: [title, year, director, rating, format, price]
  order: title

lists:
  genres:
    shows: name
    open: '\pL.{1,60}'
    values:
      action: [Action, 动作]
      adventure: [Adventure, 冒险]
      animation: [Animation, Animated, Anime, 动画]
      comedy: [Comedy, 喜剧]
      crime: [Crime, 犯罪]
      documentary: [Documentary, 纪录片]
      drama: [Drama, 剧情]
      family: [Family, 家庭]
      fantasy: [Fantasy, 奇幻]
      horror: [Horror, 恐怖]
      musical: [Musical, 歌舞]
      mystery: [Mystery, 悬疑]
      romance: [Romance, 爱情]
      science_fiction: [Science fiction, Sci-fi, 科幻]
      thriller: [Thriller, Suspense, 惊悚]
      war: [War, 战争]
      western: [Western, 西部]
  certificates:
    shows: code
    open: '[A-Z0-9][A-Z0-9+-]{0,5}'
    values:
      G: [General audiences]
      PG: [Parental guidance]
      PG-13: [PG-13, PG13]
      R: [Restricted]
      NC-17: [NC-17, NC17]
      NR: [Not rated, Unrated]
  formats:
    shows: name
    values:
      dvd: [DVD]
      blu_ray: [Blu-ray, Blu-Ray, Bluray, 蓝光]
      uhd: [4K Ultra HD, 4K UHD]
      vhs: [VHS, 录像带]
      laserdisc: [Laserdisc]
      vcd: [VCD]
  well_known:
    shows: name
    values:
      hitchcock: [Hitchcock, 希区柯克]
      zhang: [Zhang Yimou, 张艺谋]
      godfather: [The Godfather, 教父]
      concubine: [Farewell My Concubine, 霸王别姬]
      star_wars: [Star Wars, 星球大战]
      kurosawa: [Kurosawa, 黑泽明]
      spielberg: [Spielberg, 斯皮尔伯格]
      chan: [Jackie Chan, 成龙]
      miyazaki: [Miyazaki, 宫崎骏]
      casablanca: [Casablanca, 卡萨布兰卡]
      documentary: [documentary, 纪录片]
      horror: [horror, 恐怖片]
