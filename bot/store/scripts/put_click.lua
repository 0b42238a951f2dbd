-- Returns 0, and stores nothing, when too many clicks wait already.
local id, click, lease_ms, most, keep = ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4]), ARGV[5]
if redis.call('ZCARD', P .. 'clicks') >= most then return 0 end

redis.call('SET', P .. 'click:' .. id, click, 'EX', keep)
redis.call('ZADD', P .. 'clicks', whole(now_ms() + lease_ms), id)
return 1
