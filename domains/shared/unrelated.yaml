# What the URL filter drops in any domain. Many real sources have no telling URL, so this stays short.
sites: [wikipedia.org, wikimedia.org, wiktionary.org, facebook.com, instagram.com, twitter.com, x.com, tiktok.com,
        youtube.com, reddit.com, pinterest.com, quora.com, medium.com, github.com, archive.org,
        zhihu.com, weibo.com, bilibili.com, douyin.com, xiaohongshu.com]
extensions: [pdf, doc, docx, xls, xlsx, ppt, pptx, csv, txt, xml, rss, json, zip, gz, rar, 7z, exe, dmg, apk,
             jpg, jpeg, png, gif, svg, webp, ico, mp3, mp4, avi, mov, css, js, ics]
