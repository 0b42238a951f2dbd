-- Renews the leases of the clicks in hand, and returns those whose lease ran out, now leased too: id, click, id, …
local now, clicks = now_ms(), P .. 'clicks'
local leased_until, limit = whole(now + tonumber(ARGV[1])), ARGV[2]
for index = 3, #ARGV do redis.call('ZADD', clicks, 'XX', leased_until, ARGV[index]) end

local claimed = {}
for _, id in ipairs(redis.call('ZRANGEBYSCORE', clicks, '-inf', whole(now), 'LIMIT', 0, limit)) do
  redis.call('ZADD', clicks, leased_until, id)
  claimed[#claimed + 1] = id
  claimed[#claimed + 1] = redis.call('GET', P .. 'click:' .. id) or ''
end
return claimed
