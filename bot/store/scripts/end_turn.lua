local key, token, revision, outcome, new_ts, delay_ms = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5], tonumber(ARGV[6])
local message = P .. 'message:' .. key
local holder, channel, ts, thread, latest = unpack(redis.call('HMGET', message, 'token', 'channel', 'ts', 'thread', 'revision'))
if holder ~= token then
  -- A sender that outlasted its turn may have put old content over new.
  if ts then put_post({key = key, priority = UPDATE_PRIORITY}) end
  return
end

redis.call('HDEL', message, 'token', 'not_before')
if redis.call('GET', P .. 'posting:' .. channel) == token then redis.call('DEL', P .. 'posting:' .. channel) end

if outcome == 'throttled' then
  redis.call('SET', P .. 'throttled:' .. (ts and 'edit' or 'post:' .. channel), 1, 'PX', math.max(delay_ms, 1))
elseif outcome == 'failed' then
  redis.call('HINCRBY', message, 'failures', 1)
  redis.call('HSET', message, 'not_before', whole(now_ms() + delay_ms))
else
  redis.call('HDEL', message, 'failures', 'tried_at')
  -- What was found may be an older revision, so it stays to be edited.
  if outcome == 'dropped' or (outcome == 'sent' and latest == revision) then redis.call('ZREM', P .. 'outbox', key) end
end

if new_ts ~= '' and not ts then
  redis.call('HSET', message, 'ts', new_ts)
  local members = P .. 'thread:' .. channel .. ':' .. (thread ~= '' and thread or new_ts)
  redis.call('RPUSH', members, key)
  redis.call('LTRIM', members, 0, 999)
  redis.call('PEXPIRE', members, whole(math.max(redis.call('PTTL', message), 1000)))
end
wake_sender()
