format: 1
name: jobs
example: title=engineer location=Boston

discovery:
  feature_words:
    en: [jobs, job search, vacancies]
    zh: [招聘, 职位搜索, 人才网]
    zh-Hant: [職缺, 人力銀行]
  candidates: [categories, cities]
  url_hints: [job, career, hire, work, employ, recruit, talent, vacanc, zhaopin, rencai, hr]
  seeds:
    en: [https://www.usajobs.gov/, https://www.indeed.com/, https://www.monster.com/, https://www.dice.com/, https://www.reed.co.uk/,
         https://www.jobbank.gc.ca/, https://www.seek.com.au/, https://www.jobs.ac.uk/]
    zh: [https://www.zhaopin.com/, https://www.51job.com/, https://www.liepin.com/]
    zh-Hant: [https://www.104.com.tw/, https://www.1111.com.tw/]

keywords:
  en: [job, career, vacancy, employment, hiring, recruitment, position, openings, internship, full time, part time]
  zh: [招聘, 职位, 求职, 找工作, 岗位, 职缺, 人才, 全职, 兼职, 实习]
unlike:
  en: [print job, cron job, build job, search resumes, search candidates, post a job, for sale, bedrooms, hotel, course, directory, register of,
       company register, company search, companies house, our people]
  zh: [搜简历, 简历搜索, 发布职位, 租房, 酒店, 课程, 通讯录, 企业信用, 企业查询, 工商]

fields:
  title:
    type: text
    labels:
      en: [job title, position title, role title, position, title, what]
      zh: [职位名称, 职位, 岗位名称, 岗位, 职称, 职务名称]
  company:
    type: text
    labels:
      en: [company, employer, organization, organisation, firm]
      zh: [公司名称, 公司, 企业, 单位, 雇主]
    shape: '^[\p{Lu}\p{Han}\d][^$£€¥:]*[\pL.)）]$'
  location:
    like: place
    labels:
      en: [region, office, metro area, vicinity, job location, work location]
      zh: [工作地点, 工作地区, 工作城市, 上班地点]
    else_in: [city]
    patterns:
      - regex: '\b[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}, (?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY])\b'
        examples: {"Posted in San Jose, CA today": "San Jose, CA"}
      - {regex: '^(?:Remote|远程)$', examples: {Remote: Remote}}
  city: {like: city, else_in: [location]}
  state: {like: state}
  country: {like: country}
  postal_code: {like: postal_code}
  radius: {like: radius}
  category:
    like: category
    type: list
    list: categories
    labels:
      en: [job category, job function, function, job area, job field, field, discipline, specialty, occupation, profession, role, job type]
      zh: [职位类别, 职能, 职类, 职务类别, 岗位类别]
  industry:
    type: text
    labels:
      en: [industry, industry category, sector, type of company, company type, organization type]
      zh: [行业, 产业]
  job_type:
    type: list
    list: job_types
    labels:
      en: [job type, type of job, employment type, type of employment, work type, position type, contract type, contract, hours, schedule]
      zh: [工作性质, 工作类型, 职位类型, 职位性质]
    patterns:
      - names_in: job_types
        examples: {"Full-time, permanent": full_time, "兼职": part_time}
  experience:
    type: text
    labels:
      en: [experience, experience level]
      zh: [工作经验, 工作年限, 经验]
  level:
    type: text
    labels:
      en: [job level, career level, seniority]
      zh: [职级]
  education:
    type: text
    labels:
      en: [education, degree, qualification]
      zh: [学历]
  salary:
    type: money
    per: {field: salary_period, times: {hour: 2080, day: 260, month: 12, year: 1}}
    labels:
      en: [salary, pay, compensation, wage]
      zh: [薪资, 薪水, 月薪, 年薪, 待遇, 薪酬]
    patterns:
      - regex: '[$£€¥￥₹] ?\d+(?:[.,]\d+)*(?:(?: ?[-–~] ?\d+(?:\.\d+)?)?(?:[kK]\b| ?万))?'
        examples: {"$85,000 - $110,000 a year": 85000, "£45k": 45000, "£41-55k": 41000}
      - regex: '\b\d+(?:\.\d+)? ?[-~至] ?\d+(?:\.\d+)?(?:[kK]\b| ?万| ?元)'
        examples: {"8000-12000元/月": 8000, "11-25K·14薪": 11000, "1.1-2万/月": 11000}
      - regex: '\b\d{1,3}(?:[., ]\d{3})+ ?€|\b\d+(?:\.\d+)?[千万] ?[-~至]'
        examples: {"45.000 € - 60.000 €": 45000, "8千-1.2万/月": 8000}
  salary_period:
    type: list
    list: periods
    patterns:
      - {regex: '(?i)(?:\b(?:an|per) |/ ?)(?:hour|hr)\b|/小?时|时薪', value: hour, examples: {"$41.50 an hour": hour}}
      - {regex: '(?i)(?:\b(?:a|per) |/ ?)day\b|/[天日]|日薪', value: day, examples: {"£400 per day": day}}
      - {regex: '(?i)(?:\b(?:a|per) |/ ?)month\b|/月|月薪|\d\d薪', value: month, examples: {"1.1-2万/月": month}}
      - {regex: '(?i)(?:\b(?:a|per) |/ ?)(?:year|yr|annum)\b|/年|年薪', value: year, examples: {"$85,000 a year": year}}
  posted_date:
    like: date
    labels:
      en: [date posted, posted, posted within, date listed, listed, date added, added, freshness, date, date range, period, how long ago]
      zh: [发布日期, 发布时间, 更新日期, 更新时间]
  job_id:
    type: code
    labels:
      en: [job id, job number, job reference, requisition]
      zh: [职位编号]

records:
  key: [title, company]
  title: title
  byline: company
  apart: [location]
  columns: [title, company, location, job_type, salary, salary_period, posted_date]
  order: title

lists:
  periods:
    shows: code
    values: {hour: [Hourly], day: [Daily], month: [Monthly], year: [Yearly, Annual]}
  job_types:
    shows: code
    values:
      full_time: [Full-time, Full time, Full Time, Full-Time, Fulltime, 全职]
      part_time: [Part-time, Part time, Part Time, Part-Time, Parttime, 兼职]
      permanent: [Permanent, 正式]
      contract: [Contract, Freelance, 合同制, 外包]
      temporary: [Temporary, Temp, Seasonal, 临时]
      internship: [Internship, 实习]
  categories:
    shows: name
    open: '\pL.{1,80}'
    values:
      engineering: [Engineering, Engineer, 工程]
      sales: [Sales, 销售]
      accounting: [Accounting, Accountancy, 会计]
      healthcare: [Healthcare, Health care, Medical, Nursing, 医疗]
      software: [Information technology, Software, Computer, 软件, 计算机]
      education: [Education, Teaching, 教育]
      finance: [Finance, Banking, 金融]
      marketing: [Marketing, Advertising, 市场]
      administration: [Administrative, Clerical, 行政]
      human_resources: [Human resources, 人力资源]
      customer_service: [Customer service, 客服]
      legal: [Legal, 法律]
      construction: [Construction, 建筑]
      manufacturing: [Manufacturing, 制造]
      logistics: [Logistics, Transportation, 物流]
      hospitality: [Hospitality, 餐饮]
      retail: [Retail, 零售]
      management: [Management, Executive, 管理]
      design: [Design, 设计]
      science: [Science, Research, 科研]
