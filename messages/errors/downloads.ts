import type { ErrorCatalogue } from '../catalogue';

export const downloadErrors = {
  download_bad_hub: {
    status: 503,
    en: 'HF_ENDPOINT is not an address that Errand can use. Give one that starts with http:// or https:// and has no password in it, or unset it.',
    zh: 'HF_ENDPOINT 不是可用的地址。请填写以 http:// 或 https:// 开头且不含密码的地址，或取消该设置。',
  },
  download_unreachable: {
    status: 502,
    en: '{host} could not be reached. Check the connection and try again, or set HF_ENDPOINT to a mirror.',
    zh: '连接不上 {host}。请检查网络后重试，或将 HF_ENDPOINT 设为镜像地址。',
  },
  download_cut: {
    status: 502,
    en: 'The connection to {host} was lost. Check the connection and try again: the download goes on from where it stopped.',
    zh: '与 {host} 的连接已中断。请检查网络后重试，下载会从中断处继续。',
  },
  download_stalled: {
    status: 504,
    en: 'Nothing is arriving from {host}. Try again, or set HF_ENDPOINT to a mirror: the download goes on from where it stopped.',
    zh: '一直收不到 {host} 的数据。请重试，或将 HF_ENDPOINT 设为镜像地址，下载会从中断处继续。',
  },
  download_hub_down: {
    status: 502,
    en: '{host} is busy or having trouble (HTTP {status}). Try again in a few minutes.',
    zh: '{host} 繁忙或出现故障（HTTP {status}），请过几分钟再试。',
  },
  download_refused: {
    status: 502,
    en: '{host} did not give {file} (HTTP {status}). Set HF_ENDPOINT to a mirror that has it, or name a file of your own with ERRAND_MODEL_FILE.',
    zh: '{host} 没有提供 {file}（HTTP {status}）。请将 HF_ENDPOINT 设为有该文件的镜像，或用 ERRAND_MODEL_FILE 指定本地文件。',
  },
  download_wrong_file: {
    status: 502,
    en: '{host} sent something other than {file}. If this network has a sign-in page, sign in and try again. If you set HF_ENDPOINT, check it.',
    zh: '{host} 返回的内容不是 {file}。如果当前网络需要登录，请登录后重试；如果设置了 HF_ENDPOINT，请检查该地址。',
  },
  download_corrupt: {
    status: 502,
    en: '{file} did not match its checksum, so Errand deleted it. Try again. If it happens again, set HF_ENDPOINT to another mirror.',
    zh: '{file} 未通过校验，已被删除。请重试；如果再次出现，请将 HF_ENDPOINT 设为其他镜像。',
  },
  download_no_room: {
    status: 507,
    en: 'The model needs {needed} GB of free space in {folder}, and there is {free} GB. Free some space, then try again.',
    zh: '模型需要 {folder} 中有 {needed} GB 可用空间，目前只有 {free} GB。请腾出空间后重试。',
  },
  download_disk_full: {
    status: 507,
    en: 'The disk that holds {folder} is full. Free some space and try again: the download goes on from where it stopped.',
    zh: '{folder} 所在的磁盘已满。请腾出空间后重试，下载会从中断处继续。',
  },
  download_cannot_write: {
    status: 500,
    en: 'Errand could not write to {folder} ({code}). Check that it is a folder that Errand’s user may change, then try again.',
    zh: 'Errand 无法写入 {folder}（{code}）。请确认它是文件夹，且运行 Errand 的用户有权修改，然后重试。',
  },
  download_elsewhere: {
    status: 409,
    en: 'A model is being downloaded already, in a terminal or in the browser. Wait for it to finish, or stop it there.',
    zh: '终端或浏览器中已有模型正在下载。请等它完成，或先在那里停止下载。',
  },
} satisfies ErrorCatalogue;
