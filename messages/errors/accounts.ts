import type { ErrorCatalogue } from '../catalogue';

export const accountErrors = {
  unauthenticated: {
    status: 401,
    en: 'Sign in first, or send a valid API token.',
    zh: '请先登录，或使用有效的 API 令牌。',
  },
  sign_in_failed: {
    status: 401,
    en: 'That email and password do not match. Check both and try again.',
    zh: '邮箱或密码不正确，请检查后重试。',
  },
  wrong_password: {
    status: 403,
    en: 'That is not your current password. Try again.',
    zh: '当前密码不正确，请重试。',
  },
  admin_only: {
    status: 403,
    en: 'Only the admin can do that. Ask them.',
    zh: '只有管理员可以这样做，请联系管理员。',
  },
  token_not_enough: {
    status: 403,
    en: 'An API token cannot do that. Sign in with your password.',
    zh: 'API 令牌无权执行此操作，请用密码登录。',
  },
  accounts_off: {
    status: 409,
    en: 'Accounts are off. Start Errand with ERRAND_ACCOUNTS=on to use them.',
    zh: '账户功能未开启。请设置 ERRAND_ACCOUNTS=on 后重新启动 Errand。',
  },
  wrong_setup_code: {
    status: 403,
    en: 'That is not the set-up code. Copy it from where Errand printed it at start.',
    zh: '设置码不正确。请从 Errand 启动时的输出中复制。',
  },
  already_set_up: {
    status: 409,
    en: 'Errand already has its first account. Sign in, or ask the admin for an invitation.',
    zh: 'Errand 已经创建了第一个账户。请登录，或请管理员邀请你。',
  },
  invitation_invalid: {
    status: 403,
    en: 'This invitation has been used, has expired or was withdrawn. Ask the admin for a new one.',
    zh: '这份邀请已被使用、已过期或已撤销。请让管理员重新邀请。',
  },
  email_taken: {
    status: 409,
    en: 'That email already has an account. Sign in, or use another.',
    zh: '该邮箱已有账户。请直接登录，或换一个邮箱。',
  },
  no_such_account: {
    status: 404,
    en: 'No account has the email {email}. Check the spelling.',
    zh: '没有邮箱为 {email} 的账户，请检查拼写。',
  },
  last_admin: {
    status: 409,
    en: 'You are the only admin, and others still have accounts here. Yours can be deleted after theirs.',
    zh: '你是唯一的管理员，而这里还有其他人的账户。他们的账户删除后，你才能删除自己的。',
  },
  too_many_tokens: {
    status: 422,
    en: 'You have reached the limit of {limit} API tokens. Revoke one first.',
    zh: 'API 令牌已达 {limit} 个的上限，请先撤销一个。',
  },
  too_many_invitations: {
    status: 422,
    en: 'The limit is {limit} open invitations. Withdraw one first.',
    zh: '未使用的邀请已达 {limit} 份的上限，请先撤销一份。',
  },
} satisfies ErrorCatalogue;
