-- Returns {key, revision, failures, tried_at}, or the milliseconds until a message may be ready.
local token, lease_ms, limits = ARGV[1], tonumber(ARGV[2]), cjson.decode(ARGV[3])
local now, soonest = now_ms(), 1000

-- A rate's key holds the time at which its bucket is full again.
local function wait_for(rate)
  local interval, burst = rate.limit[1], rate.limit[2]
  local full_at = tonumber(redis.call('GET', P .. 'rate:' .. rate.name)) or now
  return math.max(full_at - (burst - 1) * interval - now, redis.call('PTTL', P .. 'throttled:' .. rate.name))
end

local function spend(rate)
  local key = P .. 'rate:' .. rate.name
  local full_at = math.max(tonumber(redis.call('GET', key)) or now, now) + rate.limit[1]
  redis.call('SET', key, whole(full_at), 'PX', whole(full_at - now + 1000))
end

-- The thread of the message's parent; nil while the parent waits; '' if it will never be sent.
local function thread_of(parent)
  local ts, thread = unpack(redis.call('HMGET', P .. 'message:' .. parent, 'ts', 'thread'))
  if ts then return thread ~= '' and thread or ts end
  if not redis.call('ZSCORE', P .. 'outbox', parent) then return '' end
end

for _, key in ipairs(redis.call('ZRANGE', P .. 'outbox', 0, 1999)) do
  local message = P .. 'message:' .. key
  local channel, ts, parent, not_before, revision, failures, tried_at =
    unpack(redis.call('HMGET', message, 'channel', 'ts', 'parent', 'not_before', 'revision', 'failures', 'tried_at'))
  if not channel then
    redis.call('ZREM', P .. 'outbox', key)
  else
    local rates = {{name = 'edit', limit = limits.edit}}
    local wait, thread = (tonumber(not_before) or 0) - now, nil
    if not ts then
      rates = {{name = 'post:' .. channel, limit = limits.channel}, {name = 'post', limit = limits.workspace}}
      if parent ~= '' then thread = thread_of(parent) end
      -- One post at a time in a channel keeps a thread in order.
      if (parent ~= '' and not thread) or redis.call('EXISTS', P .. 'posting:' .. channel) == 1 then wait = 1000 end
    end
    for _, rate in ipairs(rates) do wait = math.max(wait, wait_for(rate)) end
    if wait <= 0 then
      for _, rate in ipairs(rates) do spend(rate) end
      if thread then redis.call('HSET', message, 'thread', thread) end
      if not ts then redis.call('SET', P .. 'posting:' .. channel, token, 'PX', 2000) end
      redis.call('HSET', message, 'token', token, 'not_before', whole(now + lease_ms))
      return {key, revision, failures or '0', tried_at or '0'}
    end
    soonest = math.min(soonest, wait)
  end
end
return math.ceil(soonest)
