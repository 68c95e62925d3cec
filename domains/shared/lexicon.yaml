# Words that mean the same on any site. Case, punctuation, English inflection and Chinese script do not matter.

# The `form_` concepts are features of the form judge, which is how it judges languages that it was not trained on.
# Retrain the model after changing them.
form_search:
  en: [search, find, look up, lookup, query, keyword, seek, srch, looking for, locate]
  zh: [搜索, 查询, 搜寻, 查找, 检索, 关键词, 关键字, 搜, 查寻, 找, 搵]
  other: [поиск, найти, искать, пошук, знайти, търси, търсене, suche, suchen, suchbegriff, finden, buscar, busca,
          buscador, búsqueda, rechercher, recherche, chercher, cerca, ricerca, szukaj, wyszukaj, zoek, zoeken,
          pesquisar, pesquisa, procurar, sök, søk, søg, hae, haku, hledat, keresés, caută, ara, arama, cari, tìm kiếm,
          αναζήτηση, بحث, جستجو, חיפוש, ค้นหา, 検索, 검색, 조회]
form_refine:
  en: [go, browse, filter, apply, refine, narrow, results, explore, compare, availability, advanced, exact phrase, all words,
       any words, within, show]
  zh: [筛选, 高级, 结果, 精确, 模糊]
  other: [фильтр, показать, подобрать, filtern, filtrar, filtro, filtrer, filtre]
form_criteria:
  en: [from, to, depart, departure, return, arrival, destination, origin, adults, children, passengers, check in,
       check out, rooms, nights, guests, airport, one way, round trip, pick up, drop off, author, artist, album, song,
       label, actor, director, isbn, publisher, genre, category, format, make, model, mileage, price, salary, location,
       distance, radius, min, max, minimum, maximum, range, bedrooms, brand, manufacturer]
  zh: [出发, 到达, 目的地, 返程, 单程, 往返, 成人, 儿童, 舱位, 入住, 退房, 离店, 取车, 还车, 书名, 作者, 出版社, 歌手,
       专辑, 导演, 演员, 类别, 分类, 类型, 价格, 品牌, 车型, 车系, 职位, 行业, 薪资, 月薪, 地点, 范围, 年份]
  other: [цена, категория, марка, модель, preis, kategorie, marke, precio, categoría, marca, prix, catégorie, marque,
          prezzo, cena]
form_any:
  en: [any, all, no preference, anytime, anywhere]
  zh: [不限, 全部, 所有, 任意]
  other: [все, любой, alle, todos, todas, tous, toutes, tutti, wszystkie]
form_login:
  en: [log in, login, log on, logon, sign in, signin, sign on, auth]
  zh: [登录, 登入, 登陆]
  other: [войти, вход, авторизация, увійти, anmelden, einloggen, entrar, ingresar, acceder, iniciar sesión, connexion,
          se connecter, accedi, zaloguj, inloggen, logga in, giriş, přihlásit, ログイン, 로그인]
form_remember:
  en: [remember, keep me, stay logged, stay signed, autologin]
  zh: [记住, 自动登录, 保持登录]
  other: [запомнить, eingeloggt bleiben, angemeldet bleiben, recordar, recordarme, se souvenir, ricordami, lembrar,
          zapamiętaj]
form_password:
  en: [password, passwd, pass, pwd, pw]
  zh: [密码]
  other: [пароль, passwort, kennwort, contraseña, mot de passe, senha, hasło, wachtwoord, lösenord, heslo, şifre,
          パスワード, 비밀번호]
form_registration:
  en: [register, registration, reg, sign up, signup, create account, create an account, create my account,
       create your account, new account, join]
  zh: [注册, 创建账户, 创建账号]
  other: [регистрация, зарегистрироваться, реєстрація, registrieren, registrierung, registro, registrarse,
          crear cuenta, inscription, registrati, registrazione, cadastro, cadastrar, rejestracja, zarejestruj,
          registreren, 登録, 회원가입]
form_confirmation:
  en: [confirm, repeat, retype, re-enter, verify, again, terms, agree, accept]
  zh: [确认密码, 重复, 再次, 同意, 协议, 条款]
  other: [повторите, подтверждение, подтвердите, согласен, wiederholen, bestätigen, confirmar, acepto, confirmer,
          conferma, powtórz]
form_recovery:
  en: [forgot, forgotten, reset, recover, recovery, lost, remind, reminder, retrieve, restore, new password,
       lostpassword, forgotpassword, sendpassword]
  zh: [忘记, 找回, 重置, 重设]
  other: [восстановить, восстановление, восстановления, забыли, напомнить, сбросить, vergessen, zurücksetzen,
          recuperar, olvidado, restablecer, oublié, dimenticata, esqueci, vergeten]
form_contact:
  en: [contact, feedback, enquiry, inquiry, question, quote, call me, callback, request]
  zh: [联系, 反馈, 咨询, 投诉, 建议]
  other: [вопрос, заявка, звонок, kontakt, anfrage, contacto, consulta, contatto, contato]
form_message:
  en: [message, msg, comment, subject, body, reply, review]
  zh: [留言, 评论, 内容, 主题, 回复]
  other: [сообщение, комментарий, тема, отзыв, nachricht, betreff, kommentar, mensaje, asunto, comentario, sujet,
          commentaire, messaggio, mensagem, wiadomość, bericht]
form_send:
  en: [send, post]
  zh: [发送, 发表, 发布]
  other: [отправить, senden, absenden, abschicken, enviar, envoyer, invia, wyślij, verstuur, verzenden, skicka, gönder,
          odeslat, 送信]
form_newsletter:
  en: [subscribe, subscriber, subscription, unsubscribe, newsletter, mailing list, alert, notify me, updates, news,
       inbox, offers]
  zh: [订阅, 提醒, 通知我]
  other: [подписаться, подписка, рассылка, рассылку, abonnieren, suscribirse, suscríbete, boletín, abonner, iscriviti,
          assinar, zapisz się, nieuwsbrief, nyhetsbrev]
form_order:
  en: [cart, basket, bag, buy, checkout, order, quantity, qty, purchase, pay, payment, paypal, donate, book now,
       reserve, add, product id, sku]
  zh: [购物车, 购买, 下单, 数量, 结算, 支付, 订单]
  other: [корзину, корзина, купить, заказать, количество, warenkorb, kaufen, bestellen, menge, comprar, carrito, cesta,
          cantidad, panier, acheter, quantité, carrello, koszyka, winkelwagen]
form_identity:
  en: [first name, last name, full name, your name, firstname, lastname, fname, lname, surname, phone, telephone, tel,
       mobile, street, birth, birthday, gender, company]
  zh: [姓名, 手机, 电话, 地址, 性别, 生日, 证件, 身份证, 称呼]
  other: [имя, фамилия, телефон, vorname, nachname, telefon, nombre, apellido, teléfono, prénom, téléphone, nome,
          cognome, telefono, telefone, imię, nazwisko, naam, namn]
form_account:
  en: [username, user name, user, userid, nickname, account, member]
  zh: [用户名, 账号, 帐号, 账户, 昵称, 会员]
  other: [логин, пользователя, benutzername, usuario, utilisateur, identifiant, utente, usuário, użytkownika,
          gebruikersnaam, användarnamn]
form_email:
  en: [email, e-mail, mail]
  zh: [邮箱, 电子邮件, 电邮]
  other: [почта, почты, correo, courriel, e-post, メール, 이메일]
form_captcha:
  en: [captcha, recaptcha, security code, verification code]
  zh: [验证码]
form_setting:
  en: [language, lang, currency, style, theme, locale, vote, poll, rate, rating, share, jump, coupon, promo, logout,
       upload, save, set, customize, ask, generate, calculate, calculator, convert, converter, download, survey, publish, sell]
  zh: [语言, 货币, 投票, 评分, 分享, 跳转, 优惠券, 上传, 计算, 保存, 设置, 换算, 下载]
  other: [голосовать, опрос, язык, abstimmen, sprache, votar, idioma, калькулятор, рассчитать, сохранить, rechner,
          berechnen, speichern, guardar]
form_sort:
  en: [sort, order by, per page, ascending, descending, relevance]
  zh: [排序, 每页]
  other: [сортировка, сортировать, sortieren, sortierung, ordenar, trier]

searching_button:
  en: [search, find, look up, lookup, locate, go, query, browse, filter, keyword, show results, explore, compare, check availability]
  zh: [搜索, 查询, 搜寻, 查找, 检索, 筛选, 关键词, 关键字, 搜, 找]
  other: [поиск, найти, искать, suche, suchen, buscar, búsqueda, rechercher, recherche, cerca, szukaj, zoeken, pesquisar, 検索, 검색]

# A form with such a field or button is never submitted.
payment_field:
  en: [card number, card no, credit card, debit card, cardholder, name on card, cc number, cc num, ccnum, cardnumber, cvv, cvc, csc, iban,
       routing number, sort code, bank account]
  zh: [卡号, 信用卡, 银行卡, 借记卡, 银行账号, 安全码]
  other: [kreditkarte, kreditkartennummer, kartennummer, numéro de carte, carte bancaire, carte de crédit, número de tarjeta, tarjeta de crédito,
          número do cartão, carta di credito, номер карты, カード番号, 카드번호, 카드 번호]
password_field:
  en: [password, passwd, pwd, passcode, passphrase]
  zh: [密码, 口令]
  other: [passwort, kennwort, contraseña, mot de passe, senha, пароль, パスワード, 비밀번호]
contact_field:
  en: [email, e-mail, phone, telephone, mobile, cell, whatsapp, your name, full name, contact name, message]
  zh: [邮箱, 电子邮件, 电邮, 手机, 电话, 微信, 联系人, 联系方式, 留言]
# These begin a search as often as they end a purchase, so the fields decide.
booking_button:
  en: [buy tickets, buy a ticket, book now]
  zh: [购买机票, 购票]
committing_button:
  en: [subscribe, unsubscribe, sign up, register, log in, login, sign in, send, buy, pay, purchase, checkout, place order,
       add to cart, add to basket, delete, remove, cancel, save, post, request, create, set alert, alert me, notify me,
       confirm, donate, track, watch]
  zh: [订阅, 注册, 登录, 发送, 购买, 支付, 下单, 提交订单, 删除, 取消, 保存, 确认, 提醒我]

# Nor is one with such a field, unless its button plainly searches.
personal_field:
  en: [first name, last name, surname, member, membership, account number, ticket number, tag number, reference, confirmation,
       passport, date of birth, tel]
  zh: [姓名, 会员, 票号, 订单号, 证件, 护照, 身份证]

# The crawler follows no link that may change something: one that has the first kind of word anywhere, or begins with the
# second; nor a URL with the third kind inside a word, or the fourth as a whole part.
changing_link:
  en: [log out, logout, log off, logoff, sign out, signout, sign off, me out, end session, delete, remove, destroy, erase, purge, trash,
       unsubscribe, opt out, deactivate, close account, close my account, cart, basket, wishlist, checkout, place order, upvote, downvote,
       buy now, mark as, report abuse, unfollow]
  zh: [退出, 登出, 注销, 删除, 移除, 清空, 清除, 退订, 购物车, 结算, 点赞, 举报, 立即购买, 提交订单, 确认订单, 解绑, 设为]
  other: [abmelden, déconnexion, cerrar sesión, löschen, supprimer, eliminar, выйти, удалить, ログアウト]
changing_verb:
  en: [add, drop, truncate, subscribe, cancel, activate, empty, clear, reset, vote, confirm, approve, reject, accept, hold, save, stop, pay,
       redeem, follow, like, move to, disable, revoke, block, exit, watch this]
  zh: [取消, 加入收藏, 收藏, 关注, 签到, 投票, 支付, 付款, 退票, 领取, 确认, 订阅, 保存]
changing_word:
  en: [logout, loginout, logoff, signout, delete, remove, unsub, addtocart, addtobasket, addcart, delorder, deluser, delitem, tuichu, shanchu]
changing_name:
  en: [del, rm, exit, quit, fav]

# The `link_` concepts are where the crawler's link model starts.
link_side:
  en: [log in, login, sign in, signin, register, sign up, signup, account, contact, about, privacy, terms, legal, cookie,
       careers, press, help, faq, blog, news, investor, newsletter, baggage, accessibility, advertise]
  zh: [登录, 注册, 联系, 关于, 隐私, 条款, 招聘, 帮助, 新闻]
link_search:
  en: [search, find, finder, book, booking, plan, query, lookup, reserve, reservation, catalog, catalogue, browse]
  zh: [搜索, 搜寻, 查询, 查找, 预订, 订票, 检索]
link_advanced:
  en: [advanced, adv, detailed search, power search, extended search, more options, more search options]
  zh: [高级, 进阶, 组合查询, 更多条件]
link_directory:
  en: [directory, partners, providers, suppliers, sites we, we search, we compare, list of, useful links]
  zh: [大全, 导航, 名录, 合作伙伴, 友情链接]
link_language:
  en: [english, en, enter, enter site, international]
  zh: [中文, 简体中文, 繁体中文, 简体, 繁体, 进入]
link_to_site:
  en: [website, web site, official site, visit site, homepage]
  zh: [官网, 官方网站]

# A one-box search is of a site's writing, and not of its records, if it says the first or its page's headline the second.
prose:
  en: [site, website, blog, article, post, news, forum, story, tip, guide, review, help, archive]
  zh: [站内, 全站, 本站, 文章, 博客, 新闻, 资讯, 论坛, 帖子, 攻略]
prose_site:
  en: [blog, forum, magazine, news, wiki, tips, podcast]
  zh: [博客, 论坛, 杂志, 新闻, 资讯, 攻略]

# The header of the column that holds the sites, in a user's list.
url_column:
  en: [url, link, address, web address, website, web site, homepage, home page, site url, website url, homepage url, search url]
  zh: [网址, 链接, 地址, 主页, 官网]
category_column:
  en: [category, site category, topic, class, type, label, section]
  zh: [类别, 分类, 类型, 主题, 栏目]
text_column:
  en: [text, content, body, title, headline, sentence, document, description]
  zh: [文本, 内容, 正文, 标题]
stop_word:
  en: [a, an, the, of, or, and, in, on, at, by, to, for, from, with, is, are, was, were, be, as, it, its, this, that, what, which, how, about, into, your]
  zh: [的, 了, 和, 与, 是, 在, 吗]
site_column:
  en: [site, host, hostname, domain, domain name]
  zh: [网站, 站点, 域名]

# The `style_` and `remark_` concepts are features of the model of labels, in a caption's class names and in its words.
style_label:
  en: [label, lbl, caption, name, title]
style_aside:
  en: [error, invalid, alert, warning, message, msg, hint, help, tip, tooltip, note, description, desc, info, example]
style_icon:
  en: [icon, btn, button, toggle, addon, prefix, suffix]
remark_demand:
  en: [please, must, required, invalid, valid, at least, characters, error, example, e.g.]
  zh: [请输入, 必填, 必须, 不能, 至少, 字符, 例如, 错误]
remark_action:
  en: [show, hide, forgot, edit, change, clear, close, learn more, click, submit, continue, search, or]
  zh: [显示, 隐藏, 忘记, 清除, 关闭, 点击, 更多, 或]

# A hidden control with the first kind of word is a trap for robots, and so is a lone one with the second.
trap:
  en: [honeypot, honey pot, honey, gotcha, bot field, bot check, antispam, anti spam, nospam, leave blank, leave empty, leave this blank,
       leave this empty, leave this field, leave it blank, leave it empty, do not fill, "don't fill", if you are human, "if you're human"]
  zh: [请勿填写, 不要填写, 保持为空]
bait:
  en: [hp, url, website, homepage, fax, email, mail, name, nickname, comment, message, phone, company, address, trap, bot, spam]

# A toggle that shows more of a form; a button that refuses a notice, and that notice's words.
opener:
  en: [advanced, more options, more filters, more criteria, more search, more fields, filters, show options, additional options, refine search, open search]
  zh: [高级, 进阶, 更多条件, 更多选项, 更多筛选, 展开]
opener_filler:
  en: [show, open, all, search, options, settings, filters, fields, criteria, more, toggle, the]
  zh: [显示, 搜索, 搜寻, 检索, 查询, 选项, 筛选, 条件, 更多]
decline:
  en: [reject, decline, refuse, deny, disagree, necessary only, essential only, only necessary, only essential, necessary cookies only,
       essential cookies only, do not accept, without accepting, no thanks]
  zh: [拒绝, 不同意, 仅必要, 仅接受必要, 只接受必要]
  other: [ablehnen, nur notwendige, refuser, rechazar, rifiuta, weigeren]
consent:
  en: [cookie, consent, privacy, tracking]
  zh: [隐私, 个人信息]
  other: [datenschutz, confidentialité, privacidad]

date_word:
  en: [date, when, day]
  zh: [日期]
code_word:
  en: [zip, postal, postcode, code, isbn, phone, number, id]
  zh: [邮编, 号码, 编号, 电话]
date_part:
  en: [day, month, year, dd, mm, yy, yyyy]
  zh: [年, 月, 日, 号]
  other: [día, mes, año, jour, mois, année, tag, monat, jahr, giorno, mese, anno, dia, mês, ano, gg, jj, tt, aaaa, jjjj, день, месяц, год]
day_name:
  en: [day, dd, d]
  zh: [日]
  other: [día, dia, jour, tag, giorno, gg, jj, tt, день]
month_name:
  en: [month, mon, mm, m]
  zh: [月]
  other: [mes, mês, mois, monat, mese, месяц]
year_name:
  en: [year, yyyy, yy, y]
  zh: [年]
  other: [año, ano, année, jahr, anno, aaaa, jjjj, год]
time_of_day:
  en: [morning, afternoon, evening, night, noon, midday, midnight, anytime, any time]
  zh: [早上, 上午, 中午, 下午, 晚上]
range_joint:
  en: [from, to, and, through, until, between, min, minimum, max, maximum, low, high, up]
  zh: [从, 至, 到, 最低, 最高, 起, 止]
range_low:
  en: [from, min, minimum, low, lowest, lo, between, start, gte]
  zh: [从, 最低, 最小, 最少, 起始]
range_high:
  en: [to, and, through, until, max, maximum, high, highest, hi, end, lte]
  zh: [至, 到, 最高, 最大, 最多, 截止]
range_subject:
  en: [price, cost, year, min, minimum, range, between, salary, mileage, budget, rent, size, area, age, amount, published, publication, rating, length, weight]
  zh: [价格, 年份, 最低, 范围, 薪资, 月薪, 里程, 面积, 租金, 总价, 金额, 出版, 区间]
operator:
  en: [exact, exactly, phrase, all words, any words, any word, all of the, any of the, all of these, any of these, contains, containing, begins with, starts with, ends with,
       start of, beginning of, equals, equal to, match, substring, whole words, case sensitive, before, after, during, less than, greater than, more than, boolean, fuzzy]
  zh: [精确, 模糊, 包含, 前方一致, 完全匹配, 任意匹配, 等于, 大于, 小于, 之前, 之后]
search_by:
  en: [search by, search in, search within, search field, search type, look in, by, in, within, field, type of search]
  zh: [检索方式, 检索字段, 检索途径, 检索类型, 搜索方式, 搜索类型, 查询方式, 查询类型]
searched_field:
  en: [title, author, keyword, subject, isbn, issn, publisher, artist, album, song, track, actor, director, name, description, full text, abstract,
       all fields, any field, series, label, call number, log msg, committer]
  zh: [书名, 题名, 标题, 作者, 责任者, 关键词, 主题, 出版社, 全文, 摘要, 歌手, 专辑, 导演, 演员, 名称, 任意词, 职位, 公司]

unit:
  en: [km, kilometers, kilometres, miles, mi, m, cm, mm, ft, inches, kg, lbs, usd, eur, gbp, cny, per year, per month, per hour, sq ft,
       minutes, mins, hours, days, weeks, months, years]
  zh: [公里, 万公里, 英里, 米, 厘米, 平米, 平方米, 元, 万, 万元, 美元, 人民币, 元/月, 岁, 分, 分钟, 小时, 天]
sort_order:
  en: [sort, sortby, sorting, order by, orderby, ordered by, order results, ascending, descending, relevance, low to high, high to low, newest first, oldest first,
       lowest price, highest price, best match, most recent]
  zh: [排序, 升序, 降序, 相关度, 从低到高, 从高到低, 最新发布]
page_size:
  en: [per page, perpage, page size, pagesize, rows per, hitsperpage, number of results, max results, entries per]
  zh: [每页, 显示条数]
page_size_hint:
  en: [results, show, display, limit, rows, records, entries, items, hits, matches, num, max, length, count]
  zh: [显示, 条]
prompt:
  en: [select, select one, please select, choose, please choose, any, all]
  zh: [请选择, 选择, 不限, 全部]
# A checkbox with such a word leaves results out.
narrowing:
  en: [only, nonstop, direct, exclude, hide]
  zh: [仅, 只, 直飞, 直达]
# Words of a label that say nothing of what is asked for.
label_filler:
  en: [a, an, the, of, or, and, in, on, at, by, to, for, from, with, is, are, be, it, this, these, that, one, i, my, me, you, your, s, do, would, will,
       should, like, want, need, please, select, choose, pick, enter, type, input, specify, search, find, look, show, limit, restrict, narrow, filter,
       what, which, who, where, when, how, many, number, "no", name, code, range, between, min, max, minimum, maximum, optional, required, preferred,
       preference, desired, specific, exact, contains, containing, only, all, any, up, e, g, eg, step, list, lookup, then, also, can, if, more, less, than,
       equal, greater, last, choice, another, additional, other, applicable, use, ctrl, multiple, selection]
  zh: [请, 输入, 选择, 填写, 的, 或, 按, 搜索, 查询, 检索, 查找, 范围, 区间, 最低, 最高, 可选, 必填, 名称, 名, 数量, 数, 要求, 您, 你]
"yes":
  en: ["yes", "true", "1"]
  zh: [是]
exclusion:
  en: [exclude, excluding, except, without, ignore, none of, not include, not contain, leave out]
  zh: [排除, 不包含, 不含, 除外]
period:
  en: [today, yesterday, hour, day, week, month, "year"]
  zh: [今天, 小时, 天, 周, 月, 日内]
# What the forms of many domains ask for.
plain_label:
  en: [title, name, from, to, by, where, when, what, date, time, start, end, return, type, class, style, size, category, format, media, location,
       city, company, group, options, arrive, arrival, depart, departure, leave, destination, catalog, catalogue, publisher, writer, features, status, rating, age, level, field, brand, until]
  zh: [标题, 名称, 日期, 时间, 类型, 分类, 类别, 级别, 格式, 地点, 城市, 公司, 单位, 品牌, 状态, 目的地]
# What the headlines of any site say.
site_word:
  en: [home, welcome, online, best, top, free, new, our, we, site, website, official, com, www, org, net, page, browse, finder, database, directory, catalogue,
       index, results, submit, reset, world, thousands, every, great, easy, get, now, here, about, into, over, has, have, not, out, buy, shop, store, sale]
  zh: [首页, 欢迎, 在线, 官网, 官方, 网站, 大全, 平台, 中国, 最新, 免费, 提交, 重置, 信息, 服务, 数据, 资料, 我们, 专业, 提供]
given_name:
  en: [first name, given name, forename]
family_name:
  en: [last name, surname, family name]
bound_low:
  en: [min, minimum, lowest, earliest, at least, more than, greater than, after, since]
  zh: [最低, 最小, 最少, 最早, 以上]
bound_high:
  en: [max, maximum, highest, latest, at most, less than, under, up to, before]
  zh: [最高, 最大, 最多, 最晚, 以下, 以内]
# Parts of controls' names that say nothing of their meaning.
name_noise:
  en: [txt, text, tb, ddl, sel, select, cb, rb, hdn, hid, hidden, ctl, input, field, fld, num, code, iata, value, val, str]
wants_name:
  en: [city, town]
  zh: [城市]
wants_code:
  en: [code, iata]
  zh: [代码, 三字码]

next_page:
  en: [next, next page, next results, more results, load more, view more results, show more results, older posts, older entries]
  zh: [下一页, 下页, 后一页, 后页, 加载更多]
  other: [weiter, nächste, nächste seite, page suivante, página siguiente, suivant, suivante, siguiente, próxima, successiva, следующая, далее, вперед, 次へ, 次のページ]
next_more:
  en: [more, show more, view more, see more]
  zh: [更多, 查看更多]
  other: [weitere]
next_other:
  en: [day, week, month, year, date, step, article, story, chapter, photo, image, detail, filter, option, info]
  zh: [天, 日, 周, 月, 步, 篇]
no_results:
  en: [no results, no matches, no matching, nothing found, nothing matched, nothing matches, none found, did not match,
       "didn't match", could not find any, "couldn't find any", did not find any, "didn't find any", no records, no items, no rows, no entries, 0 results, 0 rows]
  zh: [没有找到, 未找到, 找不到, 没有符合, 无符合, 暂无结果, 无结果, 没有结果, 没有查询到, 未查询到, 未搜索到, 没有相关, 查无, 暂无数据, 暂无记录, 暂无相关, 没有记录, 没有数据]
# These say the same before one of the domain's keywords: "no flights".
none_of:
  en: ["no", "0", no available, no more]
  zh: [没有, 暂无, 无]
rejected_query:
  en: [invalid, not valid, not a valid, not recognised, not recognized, unknown, is required, please enter, please select, please choose,
       error, expired, went wrong, unavailable, maintenance, try again later, timed out, timeout, exceeded, too short, too long, too many, too common,
       failed, failure, warning, exception, could not be, unable to, quota, overloaded, temporarily]
  zh: [无效, 错误, 不正确, 请输入, 请选择, 已过期, 无法识别, 繁忙, 维护, 失败, 超时, 逾时, 频繁, 异常, 太短, 过短, 上限, 稍后]
login_wall:
  en: [sign in to, log in to, login to, please sign in, please log in, please login, login required, members only, must be logged in]
  zh: [请登录, 请先登录, 登录后]
login_demand:
  en: [sign in to see, sign in to view, log in to see, log in to view, login to see, login to view, please sign in, please log in, please login, login required,
       must be logged in]
  zh: [请先登录, 登录后查看, 登录后可见]
bot_check:
  en: [captcha, you are human, you are a human, "you're human", are you a human, are you human, are you a robot, not a robot, checking your browser, just a moment,
       unusual traffic, access denied, security check, human verification, pardon our interruption, automated access, press and hold]
  zh: [人机验证, 安全验证, 请完成验证, 访问过于频繁, 滑动验证, 异常流量, 请输入验证码]

# Beside an amount, these say that it is not the price; and the second kind that it is after all.
# Words that name a value of a record, in any domain.
record_caption:
  en: [by, title, name, author, price, our price, your price, sale price, list price, retail price, regular price, you save, rating, date, category,
       description, summary, location, address, brand, size, status, availability, source, type, format, year, url, published, posted, updated, sku]
  zh: [标题, 名称, 作者, 价格, 售价, 定价, 原价, 评分, 日期, 时间, 分类, 简介, 地点, 地址, 品牌, 来源, 类型, 状态]
record_title:
  en: [title, name, headline]
  zh: [标题, 名称, 题名, 书名, 片名]
aside_heading:
  en: [bestsellers, best sellers, top sellers, also bought, also viewed, also like, might like, may like, recommended for you, we recommend, recommendations,
       related, similar, trending, most popular, recently viewed, staff picks, refine, narrow your, filter by, filters]
  zh: [猜你喜欢, 热销, 畅销, 热门, 推荐, 排行, 还买了, 还看了, 最近浏览, 筛选]
# When a site last touched a record says nothing of the thing itself.
upkeep_date:
  en: [modified, updated, indexed, cached, crawled]
  zh: [更新时间, 更新日期, 修改时间, 收录时间]
other_offer:
  en: [other, also available, also in]
  zh: [其他, 另有]
price_asked:
  en: [sale price, our price, your price, discount price, current price, final price]
record_verb:
  en: [compare, save, print, view, buy, add, more, details, click, see, read, check, email, tell, share, info]
no_value:
  en: [n/a, none, unknown, tba]
  zh: [暂无, 未知]
record_action:
  en: [add to cart, add to basket, add to bag, add to wishlist, buy, buy now, order, details, view, view details, more, more info, more details, read more,
       apply, apply now, book, book now, select, compare, save, listen, track info, in stock]
  zh: [加入购物车, 购买, 立即购买, 详情, 查看, 查看详情, 更多, 申请, 立即申请, 预订, 收藏]
price_aside:
  en: [save, saving, was, regular, fee, bag, baggage, tax, discount, upgrade, shipping, member, club, deposit, down payment]
  zh: [省, 原价, 减, 优惠, 返现, 券, 税, 机建, 燃油, 运费, 首付, 月供, 押金, 新车价, 指导价]
# It is the price only where there is no other.
price_list:
  en: [list, list price, retail, rrp, msrp, pvp, used, new from]
  zh: [定价, 市场价]
# After an amount.
price_lesser:
  en: [mo, month, per month, a month, pm, price drop, drop, reduction, down, deposit, shipping, delivery, fee, below, under]
  zh: [月, 首付]
price_total:
  en: [total]
  zh: [含税, 总价, 合计]
price_whole:
  en: [total, incl, including, included, with, now, discount price]
  zh: [含税, 总价, 合计, 优惠价]

# Just before a code, these say that it is not the record's own.
code_aside:
  en: [gate, terminal, seat, as, by, codeshare, code, promo]
  zh: [登机口, 航站楼, 座位, 承运, 共享]

# The headings of users' own tables. Those that begin with `column_` are meanings that two tables may word differently.
column_title:
  en: [title, name, product, item, book, headline]
  zh: [标题, 名称, 书名, 品名, 姓名]
column_maker:
  en: [author, writer, creator, artist, by]
  zh: [作者, 著者]
column_brand:
  en: [brand, manufacturer, maker, make]
  zh: [品牌, 厂商, 制造商]
column_price:
  en: [price, cost, fare]
  zh: [价格, 售价, 单价, 定价]
column_description:
  en: [description, desc, summary, abstract, details]
  zh: [描述, 简介, 摘要]
column_beginning:
  en: [start, release, published, publication, begin, year, yr]
  zh: [开始, 出版年, 发行]
column_birth:
  en: [birth, born, dob, birthday, birthdate]
  zh: [出生, 生日]
column_address:
  en: [address, addr, street]
  zh: [地址]
column_phone:
  en: [phone, telephone, tel, mobile]
  zh: [电话, 手机]
row_name:
  en: [title, name, full name, product name, product title, item name, first name, last name, given name, family name, surname]
  zh: [标题, 名称, 书名, 品名, 姓名, 商品名称]
own_value:
  en: [id, url, link, image, currency, stock, sku, source, sources]
  zh: [链接, 图片, 库存, 序号]
# What tells the models of one product apart.
model_variant:
  en: [pro, max, plus, ultra, mini, lite, air, se, xl]
telling_value:
  en: [edition, volume, binding, flight, flight number, flight no]
  zh: [版次, 装帧, 航班号]

results_heading:
  en: [results, search, matches, found, matching]
  zh: [结果, 搜索, 检索, 查询]
terms_page:
  en: [terms, conditions, disclaimer, agreement, copyright notice, licence, license]
  zh: [条款, 协议, 免责声明, 须知]
accepting:
  en: [agree, accept, i understand, acknowledge]
  zh: [同意, 接受, 我已阅读]
refusing:
  en: [not, decline, disagree, reject, cookies]
  zh: [不同意, 不接受, 拒绝]
# Of an option that stands for all the others, and of a box that widens a search.
any_option:
  en: [all, any, both, everything]
  zh: [全部, 所有, 不限]
widening:
  en: [include, including, also show, also search, show all]
  zh: [包含, 包括]
# Operators by which text matches by its words, the best first.
by_all_words:
  en: [all words, all of the, all of these, all the words, matching all]
  zh: [全部词]
by_part:
  en: [contains, containing, substring, partial, anywhere]
  zh: [包含, 模糊, 任意匹配]
# Columns that say where a row stands in one answer, and nothing of its record.
rank_column:
  en: ["no", row, rank, score, relevance, field 1]
  zh: [序号, 相关度]
bound_early:
  en: [after, since, earliest]
  zh: [开始, 之后]
bound_late:
  en: [before, latest]
  zh: [结束, 之前]
general_box:
  en: [keyword, key word, search terms, search for, free text, full text, all fields, query]
  zh: [关键词, 关键字, 全文]
id_column:
  en: [id, number, "no", ref, reference, code, key, isbn, sku]
  zh: [号, 代码]
editing:
  en: [edit, modify]
  zh: [编辑, 修改]
money_word:
  en: [price, cost, amount, fee, fare, value, salary]
  zh: [价, 金额, 费用]
