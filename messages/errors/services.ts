import type { ErrorCatalogue } from '../catalogue';

export const serviceErrors = {
  offline: {
    status: 503,
    en: 'Errand is set to work offline, so it did not contact {host}. Unset ERRAND_OFFLINE to allow it.',
    zh: 'Errand 处于离线模式，因此没有连接 {host}。如需连接，请取消 ERRAND_OFFLINE 设置。',
  },
  address_not_public: {
    status: 502,
    en: '{host} is not a public web address, so Errand did not contact it. If it should be, check this server’s DNS.',
    zh: '{host} 不是公网地址，因此 Errand 没有连接它。如果它本应是公网地址，请检查服务器的 DNS 设置。',
  },
  service_unreachable: {
    status: 502,
    en: '{service} could not be reached at {host}. Check the connection, then try again.',
    zh: '连接不上 {service}（{host}）。请检查网络后重试。',
  },
  service_timeout: {
    status: 504,
    en: '{service} did not answer in time. Try again in a moment.',
    zh: '{service} 响应超时，请稍后重试。',
  },
  service_busy: {
    status: 503,
    en: '{service} is getting too many requests. Try again later.',
    zh: '{service} 收到的请求过多，请稍后重试。',
  },
  service_down: {
    status: 502,
    en: '{service} is having trouble (HTTP {status}). Try again in a few minutes.',
    zh: '{service} 暂时出现故障（HTTP {status}），请过几分钟再试。',
  },
  service_refused: {
    status: 502,
    en: '{service} refused the request (HTTP {status}). If you changed its address, check that setting.',
    zh: '{service} 拒绝了请求（HTTP {status}）。如果你修改过它的地址，请检查该设置。',
  },
  service_bad_reply: {
    status: 502,
    en: '{service} sent a reply that Errand cannot read. Try again later.',
    zh: '{service} 返回的内容无法识别，请稍后重试。',
  },
  service_reply_too_large: {
    status: 502,
    en: '{service} sent more than the limit of {megabytes} MB. Ask for less at a time.',
    zh: '{service} 返回的内容超过了 {megabytes} MB 的上限，请缩小查询范围。',
  },
  place_not_found: {
    status: 404,
    en: 'No place called “{place}” was found. Check the spelling, or try a nearby city.',
    zh: '没有找到“{place}”。请检查名称，或换一个附近的城市。',
  },
  place_missing: {
    status: 422,
    en: 'Name a place, or set your home city in Settings.',
    zh: '请告诉我要查哪里，或在设置中填写常住城市。',
  },
  forecast_date_invalid: {
    status: 422,
    en: '“{date}” is not a date. Give one as YYYY-MM-DD.',
    zh: '“{date}”不是有效的日期，请使用 YYYY-MM-DD 格式。',
  },
  forecast_date_past: {
    status: 422,
    en: '{date} is already over in {place}. The forecast there starts on {first}.',
    zh: '{place}的 {date} 已经过去，当地的预报从 {first} 开始。',
  },
  forecast_date_far: {
    status: 422,
    en: '{date} is too far ahead. The forecast for {place} ends on {last}; ask again nearer the day.',
    zh: '{date} 还太远，{place}的预报只到 {last}。请临近时再查。',
  },
} satisfies ErrorCatalogue;
