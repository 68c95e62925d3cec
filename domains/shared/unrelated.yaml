# What the URL filter drops in any domain. Many real sources have no telling URL, so this stays short.
sites: [wikipedia.org, wikimedia.org, wiktionary.org, facebook.com, instagram.com, twitter.com, x.com, tiktok.com,
        youtube.com, reddit.com, pinterest.com, quora.com, medium.com, github.com, archive.org,
        linkedin.com, google.com, apple.com, wordpress.org, w3.org, creativecommons.org, doubleclick.net,
        googletagmanager.com, vimeo.com, miit.gov.cn, beian.gov.cn, zhihu.com, weibo.com, bilibili.com, douyin.com, xiaohongshu.com]
extensions: [pdf, doc, docx, xls, xlsx, ppt, pptx, csv, txt, xml, rss, json, zip, gz, rar, 7z, exe, dmg, apk,
             jpg, jpeg, png, gif, svg, webp, ico, mp3, mp4, avi, mov, css, js, ics]
# Parameters that are dropped from a link when their values are long, as they make one page look like many.
sessions: [sid, sessid, session, sessionid, session_id, jsessionid, phpsessid, aspsessionid, oscsid, zenid, cftoken, gclid, fbclid]
